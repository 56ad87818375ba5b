package league

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// The cost that OWASP's password storage sheet asks of argon2id. Each hash states its own.
const (
	hashKiB    = 19 << 10
	hashPasses = 2
	hashFormat = "$argon2id$v=19$m=%d,t=%d,p=1$%s"
)

// hashing bounds the memory and the cores that a crowd of logins takes.
var hashing = make(chan struct{}, 2)

func hashWith(password string, salt []byte, kib, passes uint32) string {
	hashing <- struct{}{}
	defer func() { <-hashing }()
	// Keyboards differ in how they spell one accented letter.
	key, text := argon2.IDKey([]byte(norm.NFC.String(password)), salt, passes, kib, 1, 32), base64.RawStdEncoding
	return fmt.Sprintf(hashFormat, kib, passes, text.EncodeToString(salt)+"$"+text.EncodeToString(key))
}

func hashPassword(password string) string {
	return hashWith(password, []byte(rand.Text()), hashKiB, hashPasses)
}

// passwordMatches takes as long when there is no hash, so that time does not tell who has an account.
func passwordMatches(password, hash string) bool {
	kib, passes, rest := uint32(hashKiB), uint32(hashPasses), ""
	_, _ = fmt.Sscanf(hash, hashFormat, &kib, &passes, &rest)
	encodedSalt, _, _ := strings.Cut(rest, "$")
	salt, _ := base64.RawStdEncoding.DecodeString(encodedSalt)
	return subtle.ConstantTimeCompare([]byte(hashWith(password, salt, kib, passes)), []byte(hash)) == 1
}
