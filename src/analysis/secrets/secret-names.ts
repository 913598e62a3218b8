// What a name says of the value under it, in documents whose schema is not known.

/** Whether text, which is neither empty nor a stand-in, is a secret in the place that it has. */
export type Test = (text: string) => boolean;

export const ANY: Test = () => true;

const PASSWORD = /(password|passwd|passphrase|token|(^|_)(pass|psk)|secret_key_base)$/;
const KEY = /(api|app|auth|encryption|license|master|pre_?shared|private|secret|secret_?access|signing)_?key$/;
/** Most other names that end in "secret" hold the name of a Kubernetes Secret. */
const SECRET = /(api|client|consumer|cookie|encryption|hmac|jwt|session|shared|signing)_?secret$/;
const OF_A_KEY = /(password|token|user|name)_secret_key$/;
const POINTER = /(^|_)existing|(_ref|secret_keys|key_mapping|key_names|encrypted_data)$/;
const KEY_NAME = /^([a-z]+[_.-]?)?([a-z]+[_.-])*(key|password|secret|token|pem)$/i;
const OBJECT_NAME = /^(?![a-z\d]{24,}$)[a-z\d][a-z\d./-]*$/;
/** What a Secret often holds beside its secret. */
const PUBLIC = new RegExp(
  '(^|_)(user(name)?|login|email|name|id|type|project|namespaces?|region|bucket|database|db|dbname|port|host(name)?'
  + '|server|address|endpoint|url|crt|cert|ca|ca_pem|pub|public_key|known_hosts)$',
);

const STAND_INS = [
  /^(true|false|yes|no|on|off|null|~|none|nil|auto|enabled?|disabled?|required|optional|\d{1,3}|\{\}|\[\]|)$/i,
  // These match paths.
  /^(\.{0,2}|file:\/\/)\/[\w.-]+\/[\w./-]*$/,
  // These match what a shell, a template or an operator fills in.
  /\$[{(]|\{\{|^\$__\w+\{|^\$([A-Z][A-Z\d_]*|[A-Za-z_-]+|[\w-]+[.:][\w.:-]+)$|^<.*>$|^%\(?\w+[%)]/,
  /^(vault:|ref\+\w+:|op:\/\/|env:|os\.environ\/|ENC\[)/,
  // These match password hashes.
  /^\$(2[abxy]?|[156y]|apr1|argon2\w*|pbkdf2[\w-]*)\$/,
];

const snake = (name: string): string => name.replace(/([a-z\d])([A-Z])/g, '$1_$2').replace(/[.-]/g, '_').toLowerCase();

/** Whether text only stands for a secret, or is a switch. */
export function isStandIn(text: string): boolean {
  return STAND_INS.some((pattern) => pattern.test(text.trim()));
}

/** Whether all that is under the name says where a secret is, or is encrypted. */
export function isPointer(name: string): boolean {
  return POINTER.test(snake(name));
}

/** @param siblings the other names in its mapping that have a value */
export function testFor(name: string, siblings: string[] = []): Test | undefined {
  // Labels, annotations and prose are not names of secrets.
  if (!/^[\w.-]{1,100}$/.test(name) || isPointer(name)) return undefined;
  const words = snake(name);
  if (PASSWORD.test(words) || SECRET.test(words) || /^[A-Z\d_]+_SECRET$/.test(name)) return ANY;
  if (words.endsWith('secret')) return (text) => !OBJECT_NAME.test(text);
  if (words === 'auth') return (text) => /^[!-~]+:[ -~]+$/.test(Buffer.from(text, 'base64').toString('latin1'));
  if (words.endsWith('authorization')) return (text) => /^(basic|bearer|token) +[^\s$]/i.test(text);
  if (!KEY.test(words) || OF_A_KEY.test(words)) return undefined;
  const namesAKey = words.endsWith('secret_key')
    && siblings.some((each) => /^(remote_ref|existing_secret(_name)?)$|secret_name$/.test(snake(each)));
  return namesAKey ? undefined : (text) => text.length > 40 || !KEY_NAME.test(text);
}

/** An entry of a Kubernetes Secret is a secret unless its name says otherwise. */
export function testInSecret(name: string): Test | undefined {
  return PUBLIC.test(snake(name)) ? undefined : ANY;
}
