// What the Go side and these files tell each other. The Go types of the same names say what each field means.
declare namespace Host {
  type Reach = { Lists: number; Objects: number; Cells: boolean; Width: number; Budget: number };
  type Datum = { k: number; c?: boolean; t?: string; n?: number; f?: string[]; i?: Datum[] };
  type Capture = (value: unknown, reach: Reach) => Datum;
  type Heard = { owner: string; name: string; arguments: Datum[] | null };
  type Wants = Record<string, boolean>;
  type Request = { call: string; limit: number; wants: Wants; arguments: any[]; map?: any; file: string; text: string };
  type Reply = { heard?: Heard[]; returned?: Datum; took?: number; has?: string[]; line?: number; thrown?: Datum | null; breach?: string; profile?: unknown };
  type Setup = {
    files: Record<string, string>;
    console: unknown;
    entries: string[];
    reaches: Record<string, Record<string, Reach[]>>;
    reachOfReturn: Record<string, Reach>;
    reachOfThrown: Reach;
    tileTests: Record<string, boolean[]>;
    maxText: number;
    memoryLimit: number;
    thrownAt: string;
  };
  /** What a realm may ask of the main context. */
  type Outside = { now(): number; settle(): void; flush(heard: Heard[]): Wants; fillRandom(into: Float64Array): void };
  type Realm = {
    parse(text: string): Request;
    load(program: Function, request: Request): Reply;
    call(request: Request): Reply;
    interrupted(error: Error): Reply;
    clean(): boolean;
  };
}
