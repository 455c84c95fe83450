// The other ways to install the package, with scripts forbidden.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import test from 'node:test';
import { pathToFileURL } from 'node:url';
import { ARCHIVE, ROOT, scene, TOOL } from './support.mjs';

const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, encoding: 'utf8' });

async function checkInstalling(project, source) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{"private": true}');
  writeFileSync(join(project, 'app.mjs'), "export * from 'webpx';");
  run(project, 'npm', 'install', '--silent', '--offline', '--ignore-scripts', '--no-audit', source);
  const { decode, encode } = await import(pathToFileURL(join(project, 'app.mjs')));
  assert.deepEqual(await decode(await encode(scene(40, 30), { lossless: true })), scene(40, 30));
}

test('from the source archive', () => checkInstalling('from-archive', ARCHIVE));

test('from a git URL, which brings only the package', async () => {
  mkdirSync('repository');
  run('repository', 'tar', '-xzf', ARCHIVE, '--strip-components=1');
  run('repository', 'git', 'init', '--quiet', '--initial-branch=main');
  run('repository', 'git', 'add', '.');
  run('repository', 'git', '-c', 'user.name=webpx', '-c', 'user.email=webpx@localhost', 'commit', '-qm', 'Release');
  await checkInstalling('from-git', `git+${pathToFileURL(resolve('repository'))}`);
  assert.deepEqual(readdirSync('from-git/node_modules/webpx'), ['LICENSE', 'README.md', 'npm', 'package.json']);
});

test("it has the library's version, no dependency and no script", () => {
  const manifest = JSON.parse(readFileSync('node_modules/webpx/package.json'));
  assert.equal(`webpx ${manifest.version}\n`, run('.', TOOL, '--version'));
  assert.deepEqual(
    Object.keys(manifest).filter((key) => /dependencies|scripts|workspaces/i.test(key)),
    [],
  );
});

test('the lock file of its tools names no registry', () =>
  assert.doesNotMatch(readFileSync(join(ROOT, 'npm/dev/package-lock.json'), 'utf8'), /"resolved"/));
