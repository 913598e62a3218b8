// The part of prod-raw.js that waits on the Kubernetes API: the roll of the API servers, and the wait for the nodes.
const { TerraformCount, TerraformLocal, Token } = require('cdktf');
const { Construct } = require('constructs');

const SLICES = 'apis/discovery.k8s.io/v1/namespaces/default/endpointslices';
const WATCH = `${SLICES}?fieldSelector=metadata.name%3Dkubernetes&watch=true&timeoutSeconds=25`;
const ROUNDS = [0, 2, 5, 8, 15, 30, ...Array(12).fill(45)];

const documents = (config) => `split("\\n---\\n", nonsensitive(${config}))`;
const has = (config, path, value) =>
  `anytrue([for text in ${documents(config)} : try(yamldecode(text).${path} == ${value}, false)])`;
const rows = ({ friendlyUniqueId: id }) =>
  `flatten([for line in split("\\n", join("", data.http.${id}[*].response_body))`
  + ' : try(jsondecode(line).rows, jsondecode(line).object.rows, [])])';

module.exports = ({ DataHttp, at, held, access, host }) => {
  const local = (scope, id, value) => at(new TerraformLocal(scope, id, value));
  const isNew = (marker) => `${at(marker)}.input == plantimestamp()`;
  const countOf = (test) => TerraformCount.of(Token.asNumber(`\${${test} ? 1 : 0}`));

  function marker(scope, id, triggers, dependsOn = []) {
    const resource = held(scope, id, '${plantimestamp()}', dependsOn);
    resource.addOverride('triggers_replace', triggers);
    return resource;
  }
  const request = (scope, id, run, url, seconds, more) => new DataHttp(scope, id, {
    ...access, url: `${host}/${url}`, count: countOf(isNew(run)), dependsOn: [run],
    requestTimeoutMs: (seconds + 5) * 1000, retry: { attempts: 200, minDelayMs: 3000, maxDelayMs: 3000 }, ...more,
  });
  const afterBirth = (scope, run) => countOf(`${isNew(run)} && !(${isNew(marker(scope, 'Birth', []))})`);

  function roll(previous, next) {
    const scope = new Construct(next.node, 'Roll');
    const node = local(scope, 'Previous', { address: previous.machine.ipAddress, config: previous.config });
    const parts = `[for text in ${documents(`${node}.config`)} : [yamldecode(text).cluster, `
      + 'try(yamldecode(text).machine.controlPlane, null)] if can(yamldecode(text).cluster)]';
    const run = marker(scope, 'Marker', [`\${sha256(jsonencode(${parts}))}`], [previous.apply]);
    const count = afterBirth(scope, run);
    const isBack = (answer) => {
      const last = `jsondecode(reverse(split("\\n", trimspace(${answer}.response_body)))[0])`;
      const listed = `flatten(try(${last}.object.endpoints[*].addresses, ${last}.endpoints[*].addresses, []))`;
      return `contains(${listed}, ${node}.address) || length(${listed}) >= 3`;
    };
    let round = request(scope, 'Round1', run, WATCH, 25, { count });
    for (const number of [2, 3, 4, 5, 6]) {
      const url = `\${${isBack(`data.http.${round.friendlyUniqueId}[0]`)} ? "${SLICES}/kubernetes" : "${WATCH}"}`;
      round = request(scope, `Round${number}`, run, url, 25, { count });
    }
    round.addOverride('lifecycle.postcondition', [{
      condition: `\${${isBack('self')}}`,
      error_message: `${previous.node.node.path}: its API server has not come back from the new configuration, `
        + `so ${next.name} keeps the old one. Undo the edit and apply, or apply again to go on all the same.`,
    }]);
    next.apply.dependsOn.push(`data.http.${round.friendlyUniqueId}`);
  }

  function awaitNodes(cluster, members, ready) {
    const scope = new Construct(cluster, 'NodeWait');
    const run = marker(scope, 'Marker', members.map(({ name }) => name), [ready]);
    const changing = members.flatMap(({ machine, apply }) => [at(machine), at(apply)]);
    run.addOverride('lifecycle.replace_triggered_by', changing);
    const nodes = local(scope, 'Nodes', Object.fromEntries(members.map(({ name, machine, config }) =>
      [name, { address: machine.ipAddress, config }])));
    const staysAway = has('node.config', 'machine.kubelet.skipNodeRegistration', 'true');
    let missing = local(scope, 'Expected',
      `\${{ for name, node in ${nodes} : name => node.address if !${staysAway} }}`);
    const isReady = 'startswith(row.cells[1], "Ready")';
    let round;
    let network;
    for (const [index, seconds] of ROUNDS.entries()) {
      const watch = seconds > 0 ? `&watch=true&timeoutSeconds=${seconds}` : '';
      const url = `\${length(${missing}) == 0 ? "version" : "api/v1/nodes?includeObject=None${watch}"}`;
      round = request(scope, `Round${index}`, run, url, seconds, {
        requestHeaders: { Accept: 'application/json;as=Table;g=meta.k8s.io;v=v1' },
      });
      const bringsNone = has(`${nodes}["${members[0].name}"].config`, 'cluster.network.cni.name', '"none"');
      network ??= local(scope, 'HasPodNetwork',
        `\${!${bringsNone} || anytrue([for row in ${rows(round)} : ${isReady}])}`);
      const found = local(scope, `Found${index}`, `\${flatten([for row in ${rows(round)} : `
        + `[split(".", row.cells[0])[0], row.cells[5]] if ${isReady} || !${network}])}`);
      missing = local(scope, `Missing${index}`, `\${{ for name, address in ${missing} : name => address `
      + `if !contains(${found}, name) && !contains(${found}, address) }}`);
    }
    const again = `To wait again, apply with -replace=${at(run)}`;
    const waited = `length(data.http.${round.friendlyUniqueId}) > 0`;
    const outcome = held(scope, 'Outcome', `\${${waited} ? "finished" : "unfinished"}`);
    outcome.addOverride('triggers_replace', run.getStringAttribute('id'));
    outcome.addOverride('lifecycle.precondition', [{
      condition: `\${!(${waited}) || length(${missing}) == 0}`,
      error_message: 'prod/k8s: these nodes did not register or become Ready within readyTimeoutSeconds: '
        + `\${join(", ", keys(${missing}))}. Ask kubectl describe node and talosctl logs kubelet why. ${again}`,
    }]);
    const { cdktfStack: stack } = outcome;
    stack.addOverride(`check.${stack.getLogicalId(new Construct(scope, 'Finished').node)}.assert`, [{
      condition: `\${${at(outcome)}.input == "finished"}`,
      error_message: `prod/k8s: the last wait for its nodes did not finish, so some may not be Ready. ${again}`,
    }]);
  }

  return { marker, request, afterBirth, roll, awaitNodes };
};
