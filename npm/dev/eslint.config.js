// ESLint runs from the project's root, so that this also covers the tests, the benchmark and the example.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['npm/src/*.wasm.js'] },
  js.configs.recommended,
  {
    files: ['**/*.js', '**/*.mjs'],
    rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error', 'no-shadow': 'error' },
  },
  { files: ['npm/src/**'], languageOptions: { globals: globals['shared-node-browser'] } },
  { files: ['tests/**', 'tools/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['examples/**'], languageOptions: { globals: globals.browser } },
];
