'use strict';

const js = require('@eslint/js');

const UNPORTABLE_MATH = ['pow', 'exp', 'log', 'log2', 'log10', 'sin', 'cos', 'tan', 'atan2', 'hypot'];

module.exports = [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2020, sourceType: 'script', globals: { console: 'readonly' } },
    rules: {
      curly: ['error', 'multi-line'],
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      // The game calls these three.
      'no-unused-vars': ['error', { varsIgnorePattern: '^(chooseSkills|init|onFrame)$' }],
    },
  },
  {
    files: ['engine/script/nodevm/js/{main,watchdog}.js'],
    languageOptions: { sourceType: 'commonjs', globals: { Buffer: 'readonly', performance: 'readonly', process: 'readonly', setInterval: 'readonly' } },
  },
  {
    files: ['scripts/*.js', 'scripts/{trails,hunt}/{rookie,regular,champion}.js'],
    rules: {
      // A built-in bot must play the same match on every JavaScript engine.
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', ...['random', ...UNPORTABLE_MATH].map((property) => ({ object: 'Math', property }))],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message: 'Powers round differently between engines.' }],
    },
  },
];
