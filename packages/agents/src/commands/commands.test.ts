import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesOfCommand, movesTree } from './files.ts';
import { commandOutline } from './outline.ts';

const changes = (script) =>
  filesOfCommand(script).edits.map(({ change, previousPath, path, added }) =>
    [change, previousPath, path, added].filter(Boolean).join(' '),
  );

test.each([
  ["cat > a.py <<'EOF'\nx = '>' # rm b.py\nEOF\npytest", ["modified a.py x = '>' # rm b.py\n"]],
  ['mkdir -p s && cd s && cat <<-END >"my file.py"\n\tx\n\tEND', ['modified s/my file.py \tx\n']],
  ['cat <<A | tee a.txt\none\nA\necho two >> a.txt', ['modified a.txt one\n\ntwo']],
  ["printf '%s\\n' one two > a.txt", ['modified a.txt one\ntwo']],
  [
    'git mv a.py lib/b.py && git rm -q c.py && git commit -m "$(cat <<EOF\ndon\'t ) rm d.py\nEOF\n)"',
    ['renamed a.py lib/b.py', 'deleted c.py'],
  ],
  ["cat > /tmp/n.go <<'EOF'\nx\nEOF\ncp /tmp/n.go pkg/a.go\nrm /tmp/n.go; go test", ['modified pkg/a.go x\n']],
  ['cat > /tmp/n.go <<EOF\nx\nEOF\nmv /tmp/n.go pkg/; go test', ['modified pkg/n.go x\n']],
  ['t=$(mktemp)\ncat > "$t" <<EOF\nx\nEOF\ncd pkg && install -m 755 "$t" run', ['modified pkg/run x\n']],
  ['cat > "$t" <<EOF\nx\nEOF\ncat "$t" >> a.go', ['modified a.go x\n']],
  ['cat > $t <<EOF\nx\nEOF\nsed -i "12r $t" a.go', ['modified a.go x\n']],
  ['jq . a.json > new.json && mv new.json a.json', ['modified a.json']],
  ['mv a.py b.py lib', ['renamed a.py lib/a.py', 'renamed b.py lib/b.py']],
])('%j proves its changes', (script, expected) => {
  expect(changes(script)).toEqual(expected);
});

test.each([
  'rm a.py; echo done',
  'rm a.py || true',
  'rm -rf build',
  "sed -i.bak 's/1/2/' a.py && rm a.py.bak",
  "cat > try.py <<'EOF'\nprint(1)\nEOF\npython try.py; rm -f try.py; ls",
  'pytest > out.log && rm out.log',
  'rm -f a.py',
  'cp /tmp/n.go a.go',
  'cat > $t <<EOF\nx\nEOF\ngit show HEAD:a.go > $t\ncp $t a.go',
  'cat > $t <<EOF\nx\nEOF\ncp -n $t a.go',
  'cat > $t <<EOF\nx\nEOF\ncp $t try.go && go test; rm try.go; ls',
  'rm *.pyc',
  'mv src lib',
  'echo "rm a.py"',
  'echo x > "$OUT"',
  'echo x > /dev/null',
  'if test -d a; then\n echo x > a.txt\nfi',
  'test -d a && echo x > a.txt; ls',
  'cd "$DIR" && rm a.py',
  '(cd a && rm b.py)',
])('%j proves none', (script) => {
  expect(changes(script)).toEqual([]);
});

test('reads are the files that are printed', () => {
  expect(filesOfCommand("cd docs && sed -n '1,9p' a.md && head -n 5 b.md | grep c.md").reads).toEqual([
    'docs/a.md',
    'docs/b.md',
  ]);
});

test('git commands that bring in other work are told from the rest', () => {
  expect(['git stash pop', 'cd a && git -C b checkout .', 'gh pr checkout 1'].map(movesTree)).toEqual([
    true,
    true,
    true,
  ]);
  expect(['git commit -m checkout', 'git mv a b'].map(movesTree)).toEqual([false, false]);
});

test.each([
  ['go test ./... 2>&1 | tail -5\nls', 'go test ./... 2>&1 | tail -5; ls'],
  ['cat > a.py <<EOF\nsource\nEOF', 'cat > a.py << …'],
  ['echo source code >> a.py', 'echo … >> a.py'],
  ["sed -i 's/old/source/' a.py && python3 -c 'source()'", 'sed -i … a.py && python3 -c …'],
  ['git commit -m "one\ntwo"', 'git commit -m …'],
])('the outline of %j holds no code', (script, outline) => {
  expect(commandOutline(script)).toBe(outline);
});

test('any script gets an outline of one short line', () => {
  const piece = fc.constantFrom(
    ...'\'"`\\$()<>|&;#\n\r\t\u00a0 -'.split(''),
    '<<',
    '$(',
    'cat ',
    'rm ',
    'cd ',
    'EOF',
    'a.py',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      filesOfCommand(pieces.join(''));
      expect(commandOutline(pieces.join(''))).toMatch(/^[^\n]{1,310}$/);
    }),
    { numRuns: 2_000 },
  );
});

test.each(['cat <<A ', '$(', '"', 'cd a && cat b.md && ', 'echo a >> b.txt\n'])('a long run of %j ends', (piece) => {
  expect(commandOutline(piece.repeat(50_000)).length).toBeLessThan(310);
  expect(filesOfCommand(piece.repeat(50_000)).edits.length).toBeLessThan(2);
});
