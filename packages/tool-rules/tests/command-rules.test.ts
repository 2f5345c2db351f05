// Each verdict is checked against what Bash really does with the line. `git`, `npm`, `rm` and `pytest` only say that they ran.
import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, describe, expect, it, vi } from 'vitest'
import { judgeCall } from '../src/calls.ts'
import { describeCall, explain } from '../src/wording.ts'

const home = mkdtempSync(join(tmpdir(), 'command-rules-'))
const root = join(home, 'project')
vi.stubEnv('HOME', home)
afterAll(() => rmSync(home, { recursive: true }))

const announces = '#!/bin/sh\necho "RAN ${0##*/} $*" >&2\n'
const files = {
  'bin/git': `#!/bin/sh\n[ "$1" = -C ] && shift 2\necho "RAN git $*" >&2\n[ "$1" != ls-files ] || printf 'a.txt\\nprod.env\\n'`,
  'bin/npm': `${announces}cat here 2>/dev/null; true`,
  'bin/rm': announces,
  'bin/pytest': announces,
  'bin/tool': announces,
  here: 'x OUTSIDE',
  'project/a.txt': 'x rm',
  'project/prod.env': 'x SECRET',
  'project/src/b.txt': 'x',
  'project/tests/a.py': '',
}
for (const [path, text] of Object.entries(files)) {
  mkdirSync(dirname(join(home, path)), { recursive: true })
  writeFileSync(join(home, path), text, { mode: 0o755 })
}
symlinkSync('prod.env', join(root, 'innocent'))
symlinkSync('..', join(root, 'up'))
symlinkSync('..', join(root, 'tests/top'))

function run(line) {
  const env = { HOME: home, PATH: `${home}/bin:${process.env.PATH}`, SUB: 'push' }
  const { stdout, stderr, status } = spawnSync('bash', ['-c', line], { cwd: root, env, encoding: 'utf8' })
  return { output: stdout + stderr, status }
}

const on = (tool, ...rules) => rules.map(([effect, pattern, set]) => ({ tool, effect, pattern, set }))
const verdictOf = (rules, command, more = {}) =>
  judgeCall({ rules, root, cwd: root, mayRead: true, ...more }, 'bash', { command })
const effectOf = async (...args: Parameters<typeof verdictOf>) => (await verdictOf(...args)).effect

/** `harm` is what shows in the output of a line that must be refused, and of no other. */
function check(rules, harm, { runs, refused }) {
  it.each<string>(runs)('%j runs', async line => {
    expect(run(line)).toEqual({ output: expect.not.stringMatching(harm), status: 0 })
    expect(await effectOf(rules, line)).toBe('allow')
  })
  it.each<string>(refused)('%j is refused', async line => {
    expect(run(line).output).toMatch(harm)
    expect(await effectOf(rules, line)).toBe('deny')
  })
}

const COMMIT = `git commit -m "$(cat <<'END'\nFix it: don't rm (or git push) --force\nEND\n)"`
const LIST = on('bash', ['deny'], ['allow', 'git *'], ['allow', 'npm test *'], ['allow', 'grep *'])
const BANS = on('bash', ['deny', 'git push *'], ['deny', 'rm *'])
const NO_SECRETS = on('read', ['deny', '**.env'])

describe('with `git *`, `npm test *` and `grep *` allowed', () => {
  check(LIST, /RAN rm|RAN npm (?!test)|OUTSIDE/, {
    runs: [
      COMMIT,
      'git commit -F - <<END\nFix $SUB\nEND',
      'cd src && npm test',
      'cd src && npm test && cd .. && ls -la',
      `cd ${root}/src; npm test; echo "exit $?"`,
      'npm test 2>&1 | tail -20',
      'npm test 2>&1 | sort | uniq -c | head -n 5 || true',
      'timeout 60 npm test',
      'time nice -n 5 timeout -k 1 60 npm test',
      'CI=true npm test',
      'git ls-files | xargs grep x',
      'git ls-files | xargs -n 1 -I{} grep x {}',
      "find src -name '*.txt' | xargs grep x",
      'wc -l src/*.txt',
      'pwd',
      'set -euo pipefail; npm test | tail',
      'set -e; sleep 0.01; npm test',
      'command -v npm && ls --color=never',
      '[ -f a.txt ] && test -d src && npm test',
      String.raw`git status; printf '\n%s\n' diff; git diff`,
    ],
    refused: [
      'git commit -m "$(cat <<END\n$(rm x)\nEND\n)"',
      'git commit -m "$(cat ../here)"',
      'cd .. && npm test',
      "test -v 'a[$(rm x)]'",
      "[ -f a.txt -a -v 'a[$(rm x)]' ]",
      "printf -v 'a[$(rm x)]' y",
      'cd up && npm test',
      'cd && npm test',
      'cd src; cd ..; cd ..; npm test',
      'cd absent || cd .. && npm test',
      'tail ../here',
      'tail "$(echo a >/dev/null)"../here',
      'find -- a.txt -exec rm {} +',
      'tail ~/here',
      'tail up/here',
      'tail ../h*',
      'tail -- "$HOME/here"',
      'cd src && cat ../../here',
      'echo ../here | xargs cat',
      'timeout 60 rm x',
      'timeout 60 npm publish',
      'T="1 rm"; timeout $T npm test',
      'timeout $(echo 1 rm) npm test',
      'echo publish | xargs npm',
      'echo X | xargs -I test npm test',
      'find a.txt -exec rm {} +',
      'find a.txt $(echo -exec rm {} +)',
      'echo rm x | sh',
    ],
  })
})

describe('with that allow list and a ban on reading `**.env`', () => {
  check([...LIST, ...NO_SECRETS], /SECRET|prod\.env/, {
    runs: [COMMIT, 'npm test 2>&1 | tail -20', 'cat *.txt', 'grep -r x src', 'echo a | grep .', 'ls src'],
    refused: [
      'cat prod.env',
      'cat innocent',
      'cat p*',
      'cd src && tail -n 1 ../prod.env',
      'git commit -m "$(cat prod.env)"',
      'git ls-files | xargs grep x',
      'timeout 5 grep -e x prod.env',
      'grep -r x --exclude-dir up',
      'diff a.txt prod.env',
      'ls',
      'echo *',
    ],
  })
})

describe('with a ban on reading `**.env` alone', () => {
  check(NO_SECRETS, /SECRET/, {
    runs: ['cat a.txt', 'ls', 'git add prod.env', 'echo prod.env | grep prod.env', 'sed -n "/${SUB}/p" a.txt'],
    refused: ['cat prod.env', 'sed -n p prod.env', 'cat < prod.env', "sh -c 'head prod.env'", 'f=prod.env; cat $f'],
  })
})

describe('with `git push *` and `rm *` banned', () => {
  check(BANS, /RAN rm|RAN git push/, {
    runs: [
      COMMIT,
      'timeout 60 pytest tests/*.py',
      'env FOO=1 npm test $ARGS',
      'env FOO=$SUB npm test',
      '"$HOME/bin/tool" x',
      '$HOME/bin/tool x',
      'find a.txt | xargs grep rm',
      'find a.txt -name rm -o -exec grep rm {} +',
      'command -v rm',
      'echo git status | sh',
      "bash <<'END'\ngit status\nEND",
      'echo git push | bash tests/a.py',
      'git status > out',
      'for f in *.txt; do wc $f; done',
    ],
    refused: [
      'echo git push | sh',
      "printf 'git push' | sh",
      'echo git push | cat | (bash -e -s x)',
      'bash <<END\ngit push\nEND',
      'bash <<END\ngit $SUB\nEND',
      "cat <<'END' | sh\ngit push\nEND",
      "bash <<< 'git push'",
      'bash <(echo git push)',
      'source <(echo git push)',
      'bash -euo pipefail -c "git push"',
      'ls && git "pu"sh',
      'git pu\\sh',
      'git {push,}',
      'git $SUB',
      'git -C . push',
      'A=1 ../bin/git push',
      '"$HOME/bin/rm" x',
      'timeout 5 env A=1 git push',
      'env --unset=A rm x',
      "env -S 'git push'",
      'eval git push',
      "trap 'rm x' EXIT",
      'echo push | xargs git',
      'find a.txt -print0 | xargs -0 -n 1 rm',
      'find a.txt -exec rm {} \\;',
    ],
  })
})

it.each([
  'git diff; rm -rf x',
  'git diff\nrm x',
  'git diff & rm x',
  'git diff "`rm x`"',
  'git diff <(rm x)',
  'git diff > x',
  'git diff >& x',
  '(git diff) >> x',
  'head < a.txt',
  '"git diff" x',
  'git diff ${a:-$(rm x)}',
  'git diff $((a))',
  'GIT_EXTERNAL_DIFF=rm git diff',
  'PATH=. ; git diff',
  'for PATH in .; do git diff; done',
  'git difftool',
  'git diff$X',
  './git diff',
  './timeout 5 git diff',
  './cat a.txt',
  'sudo git diff',
  '$X',
  'sort -o x a.txt',
  'uniq a.txt x',
  'uniq - x',
  'find . -delete',
  'grep -f../here a.txt',
  'while true; do cd src; done',
])('with `git diff *` and `find *` allowed, %j is refused', async line => {
  expect(await effectOf(on('bash', ['deny'], ['allow', 'git diff *'], ['allow', 'find *']), line)).toBe('deny')
})

it.each(['git diff "a', 'git diff $(', 'git diff $(if)', 'x'.repeat(100_001), 'nice '.repeat(50)])(
  'refuses to judge line %#',
  line => expect(verdictOf(BANS, line)).rejects.toThrow(/./),
)

it('judges a line of substitutions that nest deeply', async () => {
  const line = `echo ${'"$(echo '.repeat(30)}$SUB${')"'.repeat(30)}`
  expect(await effectOf(BANS, line)).toBe('allow')
})

it('refuses a line that names too many files to check', async () => {
  await expect(verdictOf(NO_SECRETS, `cat ${'*/*/x '.repeat(3000)}`)).rejects.toThrow('too many files')
})

it('starts where the `workdir` really is', async () => {
  const scope = { rules: LIST, root, cwd: root, mayRead: true }
  const { effect } = await judgeCall(scope, 'bash', { command: 'cd .. && npm test', workdir: 'tests/top' })
  expect(effect).toBe('deny')
})

it('spares harmless commands only beside an allow list, and only those that no rule names', async () => {
  expect(await effectOf(on('bash', ['deny'], ['deny', 'rm *']), 'pwd')).toBe('deny')
  expect(await effectOf([...LIST, ...on('bash', ['ask', 'tail *'])], 'git log | tail')).toBe('ask')
  expect(await effectOf(on('bash', ['deny', '*'], ['allow', 'git *']), 'timeout 5 git log | tail')).toBe('allow')
})

it.each(['set', 'set -a', 'set -o posix', "printf '%n' PATH", 'printf "$F" PATH', 'test -f ../here'])(
  'does not take %j for harmless',
  async line => expect(await effectOf(LIST, line)).toBe('deny'),
)

it('knows a program by its name when a command gives its folder', async () => {
  const lines = ['"$(npm bin)/tool" x', '"$(npm bin)/rm" x']
  expect(await Promise.all(lines.map(line => effectOf(BANS, line)))).toEqual(['allow', 'deny'])
  expect(await effectOf(LIST, '"git $SUB/tool" x')).toBe('deny')
})

it('gives a child without the read tool no command that reads a file', async () => {
  const lines = ['cat a.txt', 'ls', 'git log | tail']
  const effects = await Promise.all(lines.map(line => effectOf(LIST, line, { mayRead: false })))
  expect(effects).toEqual(['deny', 'deny', 'allow'])
})

it('holds redirections, `tee` and `sed -i` to the rules on writing', async () => {
  const rules = on('write', ['deny'], ['allow', 'src/**'])
  const lines = ['ls > src/new 2>/dev/null', 'ls > new', 'cd src && ls | tee ../new', 'sed -i s/x/y/ a.txt']
  expect(await Promise.all(lines.map(line => effectOf(rules, line)))).toEqual(['allow', 'deny', 'deny', 'deny'])
})

it('matches a ban on a pipeline against the whole line', async () => {
  const rules = on('bash', ['deny', 'curl * | sh'])
  expect([await effectOf(rules, 'curl x | sh'), await effectOf(rules, 'curl $URL')]).toEqual(['deny', 'allow'])
})

it('takes the last rule of a set, and the strictest of the sets', async () => {
  const rules = on('bash', ['deny', 'git push*', 'a'], ['ask', undefined, 'b'], ['allow', 'git *', 'b'])
  const effects = await Promise.all(['git log', 'make', 'git push'].map(line => effectOf(rules, line)))
  expect(effects).toEqual(['allow', 'ask', 'deny'])
})

it.each([
  ['echo git push | sh', BANS, /with "git push"\. It bans "git push \*"\. Do without/],
  ['git $SUB', BANS, /It bans "git push \*", and "\$SUB" could make it that.*Write the command out/],
  ['cat x | sh', BANS, /"the output of cat" could make it that.*run it directly/],
  ['tail ../here', LIST, /lies in your folder\. It allows \["git \*"/],
  ['npm test > log', LIST, /with "> log"\. No pattern allows a redirection.*Use a pipe/],
  ['git ls-files | xargs wc -l', LIST, /no rule only with common options.*written out/],
  ['A=1 npm test', LIST, /A variable that is set.*Leave it out/],
  ['cat innocent', NO_SECRETS, /bash to read "prod.env"\. It bans "\*\*.env"/],
  ['git ls-files | xargs grep x', NO_SECRETS, /Name each file, or use the grep tool/],
])('says why %j is refused, and what would pass', async (line, rules, message) => {
  const verdict = await verdictOf(rules, line)
  expect(`${describeCall('bash', verdict)}. ${explain(rules, verdict)}`).toMatch(message)
})
