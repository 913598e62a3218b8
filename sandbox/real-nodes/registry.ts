import * as fs from 'node:fs';
import { createServer, type Server } from 'node:http';
import * as path from 'node:path';
import { pipeline } from 'node:stream';
import { gzipSync } from 'node:zlib';
import type { Kit } from './kit';

/** A read-only image registry, not yet listening, that serves the kit's images as a mirror of every other registry. */
export function createRegistry({ images, blobs }: Pick<Kit, 'images' | 'blobs'>, log: (line: string) => void): Server {
  return createServer((request, response) => {
    // A template has to download from somewhere, although no container boots from it.
    if (/^\/image\/\w+\/v[^/]+\/cloudstack-amd64\.raw\.gz$/.test(request.url ?? '')) {
      response.end(gzipSync(''));
      return;
    }
    const [, repository, kind, reference] = /^\/v2\/(.+)\/(manifests|blobs)\/([\w.:-]+)/.exec(request.url ?? '') ?? [];
    const image = images.find((each) => each.repository === repository);
    const byDigest = /^sha256:\w+$/.test(reference);
    const tagged = (image?.tag ?? reference) === reference ? image?.manifest.digest : undefined;
    const digest = byDigest ? reference : tagged;
    const size = image && digest && fs.statSync(path.join(blobs, digest), { throwIfNoEntry: false })?.size;
    if (!image || !digest || !size) {
      if (repository) log(`no image ${repository}:${reference}${image?.tag ? `, only ${image.tag}` : ''}`);
      response.writeHead(404).end();
      return;
    }
    response.writeHead(200, {
      'Content-Type': kind === 'manifests' ? image.manifest.mediaType : 'application/octet-stream',
      'Content-Length': size,
      'Docker-Content-Digest': digest,
    });
    if (request.method === 'HEAD') response.end();
    else pipeline(fs.createReadStream(path.join(blobs, digest)), response, () => undefined);
  });
}
