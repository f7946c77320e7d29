import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';

const FOLDER = 'tests/upgrade/frozen';

export const listFrozenReleases = () => readdirSync(FOLDER);

/** A release's OpenAPI document, its English texts by key, and its `--help`. */
export const readSurface = (
  release: string,
): { openApi: object; texts: Record<string, string>; help: string } =>
  JSON.parse(gunzipSync(readFileSync(`${FOLDER}/${release}/surface.json.gz`)).toString());

/** The files of a release's built app, by name. */
export const readApp = (release: string) => unzipSync(readFileSync(`${FOLDER}/${release}/app.zip`));
