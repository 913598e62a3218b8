import { Model } from '../model/model';
import { Block, identityOf, isSet, itemsOf, Unknown, Value } from '../model/value';
import { fails, Rule, unknown } from '../rule';
import { secretIn } from '../secrets/secret-scan';
import { isEncoding, textOf } from '../secrets/texts';

/** The attribute that holds user data, and the one inside it if that is a block. */
const PLACES: Record<string, [string, string?]> = {
  cloudstack_instance: ['user_data'],
  cloudstack_user_data: ['userdata'],
  maas_instance: ['deploy_params', 'user_data'],
};

/** Looks through encodings and conditions, and from a Talos configuration to the patches that it is made from. */
function documentsOf(model: Model, value: Value): Value[] {
  if (!(value instanceof Unknown)) return [value];
  const { form } = value;
  if (form.kind === 'call' && isEncoding(value)) return form.args.flatMap((arg) => documentsOf(model, arg));
  const source = form.kind === 'reference' ? model.at(form.address) : undefined;
  if (source?.type !== 'data.talos_machine_configuration') return [value];
  return itemsOf(source.written('config_patches')).flatMap((patch) => documentsOf(model, patch));
}

/** Text with holes is read, since what fills them is not literal. A document that is one hole is not. */
const isUnread = (document: Value): boolean => document instanceof Unknown && document.form.kind !== 'template';

export const userDataSecret: Rule = {
  id: 'user-data-secret',
  severity: 'error',
  summary: 'User data holds a literal secret.',
  reason: 'User data is kept in the synthesized files and by the cloud, and any process on the machine can fetch '
    + 'it. The rule looks through base64 and gzip for private keys, well-known tokens, passwords in URLs, and '
    + 'values of keys such as `password` or `token`. A generated Talos configuration is judged by its patches.',
  cure: 'Put a sensitive variable in its place, or have the machine fetch it at boot.',
  check: (model) => model.elements.flatMap((element) => {
    const [name, inner] = PLACES[element.type] ?? [];
    const outer = name === undefined ? undefined : element.written(name);
    const value = inner === undefined || outer instanceof Unknown ? outer : (itemsOf(outer)[0] as Block)?.[inner];
    if (!isSet(value)) return [];
    // The nodes of a pool share their user data.
    const { secret, unread } = model.remember(`user data ${identityOf(value)}`, () => {
      const documents = documentsOf(model, value);
      const texts = documents.map(textOf);
      return { secret: texts.map((text) => secretIn(text)).find(Boolean), unread: documents.some(isUnread) };
    });
    if (secret) return fails(element, `${name} holds ${secret}`);
    return unread ? unknown(element, name) : [];
  }),
};
