import pg from 'pg';

/** Makes an empty database on the server of `serverUrl`, and returns its URL. */
export async function createDatabase(serverUrl, name) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return Object.assign(new URL(serverUrl), { pathname: name }).href;
}
