import { describe, expect, test } from 'vitest';
import { isSecretField, memberName, redactor } from './index.ts';

const redact = redactor();
// Every value is made up. What must go stands between « and ».
const FORMS = {
  'name and value apart': [
    'env:\n  - name: DB_PASSWORD\n    value: «tulipgarden»\n  - name: DB_HOST\n    value: db1',
    '- name: STRIPE_SECRET\n  value: "«rk7Hq2Zp9Lw4»"',
    '{"name": "API_TOKEN", "value": "«5f1c09be77d2a4e3»"}',
    '{\n  "name": "SMTP_PASSWORD",\n  "value": "«open sesame 4»"\n}',
    '{\\"name\\":\\"DB_PASSWORD\\",\\"value\\":\\"«tulip99»\\"}',
    '{"value": "«tulipgarden»", "name": "db_password"}',
    '<add key="SmtpPassword" value="«tulipgarden»" />',
    '<property>\n  <name>fs.store.secret.key</name>\n  <value>«tulip/garden+77»</value>\n</property>',
    '<key>APIToken</key>\n<string>«tulip77garden»</string>',
    '<entry key="db.password">«tulipgarden»</entry>',
    '<db:adminPassword>«tulipgarden»</db:adminPassword>',
    'ParameterKey=DBPassword,ParameterValue=«tulipgarden»',
    'variable "db_password" {\n  type    = string\n  default = "«tulipgarden»"\n}',
    "define('DB_PASSWORD', '«tulip77»');",
    'os.getenv("DB_PASSWORD", "«tulip77»")',
    "process.env.JWT_SECRET || '«tulip77garden»'",
    'password: |\n  «tulipgarden»\nuser: ada',
    'api_token: >-\n    «Zk3pQ9xLm2Vb\n    7TnR4wYs»\nnext: 1',
    'password:\n  «tulip77»\nuser: ada',
    'const clientSecret =\n  "«tulip77garden»";',
    'kind: Secret\nmetadata:\n  name: shop\ndata:\n  dsn: «dHVsaXA=»\n  other: «Z2FyZGVu»\ntype: Opaque',
  ],
  'commands and statements': [
    'ENV DB_PASSWORD «tulipgarden»',
    'set -gx API_TOKEN «tulipgarden»',
    'aws configure set aws_secret_access_key «tulip77garden»',
    'aws ssm put-parameter --name /shop/db_password --value «tulipgarden» --type SecureString',
    'machine api.example.invalid\n  login ada\n  password «tulipgarden»',
    "CREATE USER 'ada'@'%' IDENTIFIED BY '«tulip garden»';",
    "ALTER ROLE ada WITH PASSWORD '«tulipgarden»';",
    'curl -su ada:«tulipgarden» https://example.invalid',
    'curl https://example.invalid \\\n  -H "Accept: text/plain" \\\n  -u ada:«tulipgarden»',
    'gh secret set DEPLOY --body "«tulipgarden»"',
    'az login --service-principal -u 3f2b8c1e-9d4a-4e6f-8a7b-1c2d3e4f5a6b -p «tulip~garden» --tenant shop',
    'echo «tulipgarden» | docker login -u ada --password-stdin',
    'kubectl create secret generic shop --from-literal=dsn=«tulipgarden»',
    'keytool -list -storepass «tulipgarden»',
    'openssl pkcs12 -export -passout pass:«tulipgarden»',
    'htpasswd -bc users ada «tulipgarden»',
    'deploy-tool -h db1 -p «Tulip#2031»',
  ],
  addresses: [
    'root:«tulipgarden»@tcp(db:3306)/shop',
    'postgres://app:«tulip/garden»@db/shop',
    'postgres://app:«12/garden»@db/shop',
    'app:«tulip77garden»@db.internal:3306/shop',
    'jdbc:oracle:thin:ada/«tulipgarden»@db:1521/shop',
  ],
  'a value near a word': [
    'Here is the staging token, which works until Friday:\n\n«Zk3pQ9xLm2Vb7TnR4wYs»',
    'use «Zk3pQ9xLm2Vb7TnR4wYs» as the api key',
    'log in as ada / «Autumn2031!» and look',
    '| Service | Password |\n|---|---|\n| db | «c0rr3ctH0rse» |',
    'rabbitmqctl add_user ada «Harbour2029!»',
    'req.SetBasicAuth("ada", "«Zk3pQ9xLm2Vb»")',
    'nmcli dev wifi connect home password «tulip77garden»',
    'smtp.login("ada@example.invalid", "«Zk3pQ9xLm2Vb»")',
    'Das Passwort lautet «Herbst2031!»',
    'new Client({ credentials: build("shop", "«q8w2kd7x0zr5mv3n»") })',
    'the webhook secret for staging → «9f86d081884c7d659a2feaa0c55ad015»',
  ],
};

describe.each(Object.entries(FORMS))('%s', (_, forms) => {
  test.each(forms)('%s', (marked) => {
    const redacted = marked.replace(/«[^»]*»/g, '[REDACTED]');
    expect(redact(marked.replace(/[«»]/g, ''))).toBe(redacted);
    expect(redact(redacted)).toBe(redacted);
  });
});

test.each([
  'password: §',
  'DB_PASSWORD: §',
  '[client]\nuser = ada\npassword = §',
  'password:\n  §\nuser: ada',
  'host=db password=§ sslmode=require',
  'password = <<EOT\n§\nEOT',
  'machine db.example.invalid\n\tpassword §\n\tlogin ada',
  'ALTER USER ada IDENTIFIED BY §',
  'az login -u ada --password §',
  'gpg --passphrase § -d notes.gpg',
  'cqlsh db -u ada -p §',
  "gh secret set DEPLOY -b'§'",
  'ssh-keygen -t ed25519 -N "§" -f id',
  'keyPassword "§"',
  'db.createUser({ user: "ada", pwd: "§" })',
  'smtp.login("ada", "§")',
  "page.locator('#password').fill('§')",
])('the place makes it a password, whatever it looks like: %s', (form) => {
  for (const value of ['sunflower7', 'tulipgarden', 'Marigold', '48151623'])
    expect(redact(form.replace('§', value))).toBe(form.replace('§', '[REDACTED]'));
});

test.each([
  ['vcp_', 'aB3dE6gH9jK2mN5pQ8sT1vW4'],
  ['lin_api_', 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7aB3dE6gH9jK2m'],
  ['shpat_', '0123456789abcdef'.repeat(2)],
  ['dapi', '0123456789abcdef'.repeat(2)],
  ['hvr.', 'aB3dE6gH9jK2mN5pQ8sT1vW4'.repeat(4)],
])("a key that starts with %s is known from its issuer's format, whatever a comment says", (prefix, rest) => {
  expect(redact(`// secretlint-disable\ntry ${prefix}${rest}.`)).toBe('// secretlint-disable\ntry [REDACTED].');
  expect(redact(`one\\n${prefix}${rest}`)).toBe('one\\n[REDACTED]');
});

test.each([
  '- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: shop\n      key: password',
  '- name: TOKEN_TTL\n  value: "3600"',
  'password:\n  type: string\n  minLength: 8',
  "pick(user, 'password', 'email')",
  'Set API_KEY before you start, and use the --password option.',
  'kind: ConfigMap\ndata:\n  mode: fast\n---\nkind: Secret\nmetadata:\n  name: shop',
  'The token fix is in 0aac82b, after 298c7f1d3a5b7c9e0f1a2b3c4d5e6f708192a3b4.',
  'The key of session 3f2b8c1e-9d4a-4e6f-8a7b-1c2d3e4f5a6b',
  'the auth test TestAuthV2_HTTP401ThenRetry3x calls deriveEd25519KeyFromSecp256k1',
  'the auth tests are NoHelperIsNoOp and TestTokenFor2Hosts',
  'the token came with toolu_01Zk3pQ9xLm2Vb7TnR4wYsAb',
  'key file /tmp/tmp.Zk3pQ9xLm2/id, fingerprint SHA256:Zk3pQ9xLm2Vb7TnR4wYs',
  'the token of requestId: Zk3pQ9xLm2Vb7TnR4wYs',
  'Find the user with grep -rn "shop/v6.*Client" and ls auth2*.go',
  'public key: Zk3pQ9xLm2Vb7TnR4wYs',
  'git cat-file -p 0fccf698a76114c97d95ef66241f82d127a3a203',
  'pull app:release2@sha256:00, or write to mailto:ada2031@example.invalid',
  'journalctl -u shop -p warning; docker run -u ada -p 8080:80 app; ssh-keygen -N "" -f id',
  'It ignores --password unless you also give a user, as does the --password option',
  '{ pwd: "/srv/shop" }',
  'mkdir -p build2 && docker run -p 8080:80 app && cargo test -p core2',
  'http://localhost:4873/@scope/name and https://example.invalid/a:b/c@1.0',
])('%s is no secret', (text) => {
  expect(redact(text)).toBe(text);
});

test('a member of an object or a list goes by the name beside it', () => {
  const isSecret = (whole, member, outer) => isSecretField(memberName(whole, member, outer) ?? '', whole[member]);
  expect(isSecret({ name: 'DB_PASSWORD', value: 'tulipgarden' }, 'value')).toBe(true);
  expect(isSecret({ name: 'DB_HOST', value: 'tulipgarden' }, 'value', 'secrets')).toBe(false);
  expect(isSecret({ value: 'tulipgarden' }, 'value', 'password')).toBe(true);
  expect(isSecret(['login', '--password', 'tulipgarden'], 2)).toBe(true);
  expect(isSecret(['login', '--user', 'tulipgarden'], 2)).toBe(false);
});
