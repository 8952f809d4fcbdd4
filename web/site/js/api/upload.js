// Sends a file with `XMLHttpRequest`, because `fetch` does not say how much has gone.

import { me } from '../session.js';
import { check, NetworkError, urlOf } from './http.js';

/**
 * Posts a file, once. A server may drop the connection on a file that is too large, which looks
 * like a network error and would be retried for ever.
 * @template {Api.Path<'post'>} Path
 * @param {Path} path
 * @param {Api.Input<Api.Operation<Path, 'post'>>['query']} query
 * @param {Blob} file
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Api.Answer<Api.Operation<Path, 'post'>>>}
 */
export async function upload(path, query, file, onProgress) {
  const sender = me;
  const request = new XMLHttpRequest();
  request.open('POST', `.${urlOf(path, {}, query)}`);
  if (sender) request.setRequestHeader('Authorization', `Bearer ${sender.token}`);
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });
  const { status, responseText } = request;
  if (status === 0) throw new NetworkError();
  const headers = { 'Content-Type': request.getResponseHeader('Content-Type') ?? '' };
  return (await check(new Response(responseText, { status, headers }), sender)).json();
}
