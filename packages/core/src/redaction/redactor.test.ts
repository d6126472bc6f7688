import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isSecretField, redactor } from './index.ts';

const redact = redactor();
// Put together here, so that no scanner takes this file for a leak.
const random = (length) => 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7'.repeat(9).slice(0, length);
const armour = (edge) => `-----${edge} RSA PRIVATE KEY-----`;
const PRIVATE_KEY = [armour('BEGIN'), random(64), random(64), 'Zm9v==', armour('END')].join('\n');
const KEYS = [
  ...[
    'sk-ant-api03-',
    'sk-proj-',
    'sk-',
    'sk_live_',
    'ghp_',
    'github_pat_',
    'glpat-',
    'AIza',
    'xoxb-',
    'npm_',
    'hf_',
    'xai-',
    'figd_',
    'tskey-auth-',
    'sq0atp-',
    'dp.pt.',
    'pscale_pw_',
  ].map((prefix) => prefix + random(36)),
  `AKIA${random(16).toUpperCase()}`,
  `eyJ${random(20)}.eyJ${random(30)}.${random(43)}`,
  PRIVATE_KEY,
];

describe('secrets', () => {
  test.each(
    [
      [
        'DB_PASSWORD=«hunter»',
        'export API_KEY="«two words»"',
        'SECRET_KEY_BASE=«abcdef»',
        'GITHUB_TOKEN=«abc» npm test',
      ],
      [
        'A=1\\nDB_PASS=«p@ss;w0rd»\\nB=2',
        `STRIPE_KEY=«${random(24)}»`,
        'PGPASSWORD=«letmein» psql',
        'PIN_SECRET=«48213»',
      ],
      ['API_KEY=«3f2b8c1e-9d4a-4e6f-8a7b-1c2d3e4f5a6b»', `aws_secret_access_key = «${random(20)}/${random(19)}»`],
      ['JWT_SECRET=«my.long.phrase»', 'DB_PASSWORD=«Pa(ss)word»', 'DB_PASSWORD=«(x9!kLm2»', 'DBPASS=«hunter22»'],
      ['db_password=«letmein»', 'db:\n  password: «letmein»\n  port: 1', '  JWT_SECRET: «supersecret»'],
      [`GH_PAT=«${random(30)}»`, `TOKEN2=«${random(30)}»`, 'MAPS_KEY=«abc123xyz»', `"auth": "«${random(30)}»"`],
      [`use the api key «${random(30)}».`, `ENV API_TOKEN «${random(30)}»`, `the token is «${random(30)}»`],
      ['<password>«letmein»</password>', 'password = "«ab\\"cd99»"', 'smtp://ada@example.invalid:«letmein»@mail'],
      [`/bot1234567890:«AA${random(33)}»/getMe`],
      ['password: «hunter22»', '{"password": "«correct horse»"}', '{\\"apiKey\\": \\"«abcd1234efgh»\\"}'],
      ["const clientSecret = '«shh-very-secret»';", `token := "«${random(20)}»"`, "env['API_TOKEN'] = '«abcd1234»'"],
      ['postgres://app:«s3cr@t»@db:5432/shop', 'redis://:«pw»@cache', `https://«${random(40)}»@example.invalid/a.git`],
      ['https://example.invalid/?a=1&access_token=«abcdef»&b=2', 'Server=db;Password=«letmein»;Pooling=true'],
      [
        `key: "https://example.invalid/?sig=«${random(30)}»"`,
        `https://hooks.slack.com/services/«T01/B02/${random(24)}»`,
      ],
      [
        'Authorization: Bearer «abc123def456»',
        `send bearer «${random(30)}».`,
        '-H "Authorization: Basic «dXNlcjpwYXNz»"',
      ],
      [`X-Api-Key: «${random(20)}»`, 'Cookie: «sid=abcdef123456; theme=dark»', 'My password is «hunter22».'],
      [
        'curl -s -u ada:«letmein» localhost',
        'mysql -u root -p«letmein» shop',
        'cli --password=«letmein» --token «abc123x»',
      ],
      [
        `«${armour('BEGIN')}\n${random(64)}\n${random(40)}»\nand the rest was cut`,
        `"«${PRIVATE_KEY.replaceAll('\n', '\\n')}»"`,
      ],
    ].flat(),
  )('%s', (marked) => {
    expect(redact(marked.replace(/[«»]/g, ''))).toBe(marked.replace(/«[^»]*»/g, '[REDACTED]'));
  });

  test('a key goes wherever it stands, and the words around it stay', () => {
    const words = fc.stringMatching(/^[a-z ,.\né日]{0,30}$/);
    fc.assert(
      fc.property(
        words,
        fc.constantFrom(...KEYS),
        fc.constantFrom(' ', '\n', '"', '`'),
        words,
        (before, key, edge, after) => {
          expect(redact(before + edge + key + edge + after)).toBe(`${before + edge}[REDACTED]${edge + after}`);
        },
      ),
    );
  });

  test("the user's own patterns apply too, and leave the mark alone", () => {
    const own = redactor(['ACME-\\d+', '[A-Z]{8}', 'z*']);
    expect(own(own('see ACME-12, ABCDEFGH'))).toBe('see [REDACTED], [REDACTED]');
  });

  test('a field of an object is judged by its name', () => {
    expect(isSecretField('db_password', 'letmein')).toBe(true);
    expect(isSecretField('token_type', 'refresh-1234')).toBe(false);
    expect(isSecretField('key', random(30))).toBe(false);
  });
});

describe('what is no secret', () => {
  test.each(
    [
      [
        'const token = await getToken(user);',
        'password: string;',
        'token = request.headers.token',
        'f(password=password)',
      ],
      ['API_KEY=$API_KEY', 'TOKEN=$(gh auth token)', 'PASSWORD=<password>', 'API_KEY=', 'SECRET=process.env.SECRET'],
      [
        'MAX_TOKENS=4096',
        'TOKEN_URL=https://example.invalid/token',
        'CACHE_KEY=users',
        'PWD=/home/dev',
        'AUTH_ENABLED=true',
      ],
      ['if (password === confirmation) {', "credentials: 'include'", 'key: "3f2b8c1e-9d4a-4e6f-8a7b-1c2d3e4f5a6b"'],
      [
        'Use Bearer authentication.',
        'Authorization: Bearer $TOKEN',
        'The token is expired.',
        'sk-learn-compatible-estimators',
      ],
      [
        'http://localhost:3000/@scope/name',
        'git@example.invalid:a/b.git',
        'postgres://app:$DB_PASSWORD@db',
        'mkdir -p out',
      ],
      [
        '--- PASS: TestSync2 (0.01s)',
        'task-runner-for-the-nightly-build-2024',
        `it starts with ${armour('BEGIN')} and so on`,
      ],
      ['The key is sha256, and the secret is 32-byte.', 'the key is "user123"', 'a bearer OAuth2.0 flow'],
      [
        'secret: Uint8Array',
        'token: Base64String',
        'login(user, password=entered)',
        '  password: entered,',
        'first_pass=compute',
      ],
      ['PASSWORD=os.getenv("X")', 'API_KEY=YOUR_API_KEY', 'API_KEY=sk-...', 'GH_TOKEN=ghp_xxxxxxxxxxxx'],
      ['redis-cli -p 6379', 'curl localhost | docker run -u 1000:1000 app', 'The cookie: name=value pairs are parsed'],
      ['IDEMPOTENCY_KEY=3f2b8c1e-9d4a-4e6f-8a7b-1c2d3e4f5a6b', 'the key 3f2b8c1e-9d4a-4e6f-8a7b-1c2d3e4f5a6b'],
      ['the token TestRefreshV2_WhenExpired401', 'http://localhost:3000,ada@example.invalid'],
      ['The tests still pass: `cd e2e && npm test`', 'Authorization: Basic base64(name:word)'],
      ['Set `API_KEY=` in the `.env` file', 'url + "password=" + entered + "&next"', 'STRIPE_KEY_SECRET="sk_test_..."'],
      ['secret: z.string().min(8),', 'Token: cfg.Source.Token,', "token: 'identifier'", 'token = sha256(value)'],
    ].flat(),
  )('%s', (text) => {
    expect(redact(text)).toBe(text);
  });

  test('commit ids and UUIDs', () => {
    const id = fc.oneof(fc.uuid(), fc.stringMatching(/^[0-9a-f]{40}$/), fc.stringMatching(/^[0-9a-f]{7}$/));
    fc.assert(
      fc.property(fc.constantFrom('commit ', 'git show ', 'id: ', 'GIT_SHA=', 'session_id='), id, (lead, value) => {
        expect(redact(lead + value)).toBe(lead + value);
      }),
    );
  });
});

test('redacting twice changes nothing more', () => {
  const piece = fc.constantFrom(...KEYS, 'PASSWORD=', 'token: ', '"', 'Bearer ', 'a://b:', '@', 'abc12345', 'word');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      const once = redact(pieces.join(' '));
      expect(redact(once)).toBe(once);
    }),
  );
});

// A rule that took quadratic time would need hours here, and so run into the test's time limit.
test.each([
  'eyJ-',
  'eyJaaaaaaaaa.',
  'key=',
  'token:"',
  '://a:',
  'sk-a-',
  armour('BEGIN'),
  'curl ',
  'curl \\\n',
  'key a1',
  'token1',
  'password" ',
  'password>',
  'kind: Secret\ndata:\n  a: b\n',
  'a_1234567890123456 ',
  'set a ',
  'echo a',
  'bearer ',
  'a',
  ' ',
])('a long run of %j is passed through', (piece) => {
  expect(redact(`${piece.repeat(300_000 / piece.length)}\nDB_PASSWORD=x1y2`)).toMatch(/\nDB_PASSWORD=\[REDACTED\]$/);
});
