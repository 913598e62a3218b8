// Anyone who can read a GitHub repository can download its artifacts, so a plan travels encrypted. The commit and the
// environment are authenticated with it, so a plan opens only where it was meant to be applied.
import { orFail, planFile, SYNTH_ARCHIVE } from './scripts';
import { Environment } from './spec';

export const PASSPHRASE = 'PLAN_PASSPHRASE';
const SHORTEST = 20;

const REQUIRE_PASSPHRASE = orFail(
  `test "\${#${PASSPHRASE}}" -ge ${SHORTEST}`,
  `Set the secret ${PASSPHRASE} to at least ${SHORTEST} random characters`,
);

/**
 * The sealed file is a salt (16 bytes), a nonce (12), a tag (16) and the text.
 * @param purpose a JavaScript expression for the text that is authenticated with it
 */
function program(purpose: string, head: string, create: string, rest: string[]): string {
  return ['node -e \'', ...[
    'const crypto = require("node:crypto"), fs = require("node:fs");',
    'const input = fs.readFileSync(process.argv[1]), output = process.argv[2];',
    `const head = ${head};`,
    `const key = crypto.scryptSync(process.env.${PASSPHRASE}, head.subarray(0, 16), 32);`,
    `const cipher = crypto.${create}("aes-256-gcm", key, head.subarray(16), { authTagLength: 16 });`,
    `cipher.setAAD(Buffer.from(${purpose}));`,
    ...rest,
  ].map((line) => `  ${line}`), '\''].join('\n');
}

export function encrypt(purpose: string, file: string, sealed: string): string[] {
  const command = program(purpose, 'crypto.randomBytes(28)', 'createCipheriv', [
    'const text = Buffer.concat([cipher.update(input), cipher.final()]);',
    'fs.writeFileSync(output, Buffer.concat([head, cipher.getAuthTag(), text]));',
  ]);
  return [REQUIRE_PASSPHRASE, `${command} ${file} ${sealed}`];
}

export function decrypt(purpose: string, sealed: string, file: string, failure: string): string[] {
  const command = program(purpose, 'input.subarray(0, 28)', 'createDecipheriv', [
    'cipher.setAuthTag(input.subarray(28, 44));',
    'fs.writeFileSync(output, Buffer.concat([cipher.update(input.subarray(44)), cipher.final()]));',
  ]);
  return [REQUIRE_PASSPHRASE, orFail(`${command} ${sealed} ${file}`, failure)];
}

const purposeOf = ({ slug }: Environment): string => `"${slug} " + process.env.GITHUB_SHA`;

export function seal(environment: Environment): string[] {
  const [archive, sealed] = [planFile(environment, 'tar'), planFile(environment, 'sealed')];
  return [
    `tar -cf ${archive} ${SYNTH_ARCHIVE} ${planFile(environment)}`,
    ...encrypt(purposeOf(environment), archive, sealed),
  ];
}

export function unseal(environment: Environment): string[] {
  const [archive, sealed] = [planFile(environment, 'tar'), planFile(environment, 'sealed')];
  const failure = 'That plan is for another commit, or has another passphrase: plan again';
  return [...decrypt(purposeOf(environment), sealed, archive, failure), `tar -xf ${archive}`];
}
