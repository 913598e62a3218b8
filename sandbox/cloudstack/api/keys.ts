import { createHash, generateKeyPairSync } from 'node:crypto';
import { type Cloud, sameOwner, sameText } from '../cloud';
import { type Commands, listing, ownedView, sync, type View } from '../command';
import { check } from '../errors';
import type { Request } from '../request';
import type { KeyPair } from '../state';

function view(cloud: Cloud, key: KeyPair): View {
  return { ...ownedView(cloud, key), fingerprint: key.fingerprint };
}

function register(r: Request, publicKey: string): View {
  const blob = /^(?:ssh-(?:rsa|dss|ed25519)|ecdsa-sha2-nistp\d+) ([A-Za-z\d+/=]+)/.exec(publicKey.trim())?.[1];
  check(blob, 'Public key is invalid');
  const fingerprint = createHash('md5').update(blob, 'base64').digest('hex').replace(/(..)(?!$)/g, '$1:');
  const key = { ...r.stamp(r.text('name')), publicKey, fingerprint };
  for (const other of r.state.keyPairs.filter((each) => sameOwner(each, key))) {
    check(!sameText(other.name, key.name), `A key pair with name '${key.name}' already exists.`);
    check(other.fingerprint !== fingerprint, `A key pair with this key already exists for this account: ${other.name}`);
  }
  return view(r.cloud, r.cloud.add('keyPairs', key));
}

/** The OpenSSH form of a 2048-bit RSA key with exponent 65537. */
function openSshKey(modulus: string): string {
  const header = Buffer.from('00000007' + '7373682d727361' + '00000003010001' + '0000010100', 'hex');
  return `ssh-rsa ${Buffer.concat([header, Buffer.from(modulus, 'base64url')]).toString('base64')}`;
}

export const keyCommands: Commands = {
  listSSHKeyPairs: listing({ table: 'keyPairs', key: 'sshkeypair', view, filters: ['fingerprint'] }),

  registerSSHKeyPair: sync((r) => ({ keypair: register(r, r.text('publickey')) })),

  createSSHKeyPair: sync((r) => {
    const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const keypair = register(r, openSshKey(String(publicKey.export({ format: 'jwk' }).n)));
    return { keypair: { ...keypair, privatekey: privateKey.export({ type: 'pkcs1', format: 'pem' }) } };
  }),

  deleteSSHKeyPair: sync((r) => {
    const [name, owner] = [r.text('name'), r.owner()];
    const key = r.state.keyPairs.find((each) => sameOwner(each, owner) && sameText(each.name, name));
    check(key, `A key pair with name '${name}' does not exist for account ${owner.account} in specified domain id`);
    r.cloud.remove('keyPairs', key);
  }),
};
