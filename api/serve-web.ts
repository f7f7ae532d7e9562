import { join } from 'node:path';
import express, { Router } from 'express';

/** The built React app. Any path that is not a file is one of its pages. */
export function serveWeb(root: string): Router {
  return Router()
    .use('/assets', express.static(join(root, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false }))
    .use(express.static(root, { index: false }))
    .get('/{*page}', (_request, response) => {
      response.set('Cache-Control', 'no-cache').sendFile('index.html', { root });
    });
}
