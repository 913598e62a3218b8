import { holding, Kinds } from './kind';

export const secrets: Kinds = {
  random_bytes: holding('a generated secret'),
  random_password: holding('a generated password'),
  tls_private_key: holding('a private key'),
};
