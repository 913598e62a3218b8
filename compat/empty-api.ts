// A Kubernetes API on loopback that holds nothing, for commands that look something up before a dry run.
import { generateKeyPairSync, sign, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { AddressInfo } from 'node:net';

export interface EmptyApi {
  /** As the Talos provider keeps it in state. */
  readonly access: Record<string, string>;
  stop(): Promise<unknown>;
}

/** One DER value, of fewer than 256 bytes. */
function der(tag: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.from([tag, ...body.length > 127 ? [0x81] : [], body.length]), body]);
}

/** A new certificate for 127.0.0.1. Node has no call that makes one, and `npm test` must not need openssl. */
function selfSigned(): { cert: string; key: string } {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const sequence = (...parts: Buffer[]): Buffer => der(0x30, ...parts);
  const hex = (tag: number, text: string): Buffer => der(tag, Buffer.from(text, 'hex'));
  const [ed25519, commonName, altName] = ['2b6570', '550403', '551d11'].map((id) => hex(0x06, id));
  const name = sequence(der(0x31, sequence(commonName, der(0x0c, Buffer.from('api')))));
  const validity = sequence(der(0x17, Buffer.from('200101000000Z')), der(0x18, Buffer.from('99991231235959Z')));
  const extensions = der(0xa3, sequence(sequence(altName, der(0x04, sequence(hex(0x87, '7f000001'))))));
  const [version, serial] = [der(0xa0, hex(0x02, '02')), hex(0x02, '01')];
  const subjectKey = publicKey.export({ type: 'spki', format: 'der' });
  const body = sequence(version, serial, sequence(ed25519), name, validity, name, subjectKey, extensions);
  const signed = sequence(body, sequence(ed25519), der(0x03, Buffer.from([0]), sign(null, body, privateKey)));
  const key = String(privateKey.export({ type: 'pkcs8', format: 'pem' }));
  return { cert: new X509Certificate(signed).toString(), key };
}

export async function startEmptyApi(): Promise<EmptyApi> {
  const pems = selfSigned();
  const server = createServer(pems, (_, response) => response.writeHead(404).end('{}'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const [cert, key] = [pems.cert, pems.key].map((pem) => Buffer.from(pem).toString('base64'));
  const host = `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    access: { host, ca_certificate: cert, client_certificate: cert, client_key: key },
    stop: () => once(server.close(), 'close'),
  };
}
