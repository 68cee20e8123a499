// Calls the REST API with the login cookie.

const ROOT = "/api/v1/";
const PATIENCE_MS = 120_000;
const KEEPALIVE_LENGTH = 15_000;
const UNREACHABLE = "The server cannot be reached. Check your connection, then try again.";

/** Its message is written for the user. A `status` of 0 means that no answer came. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {string} [code] The server's name for the kind of error.
   */
  constructor(status, message, code) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** The cookie comes first: logging in again, in another tab, replaces the token in this page. */
function csrfToken() {
  const inPage = document.querySelector('meta[name="csrf-token"]')?.getAttribute("content");
  return document.cookie.match(/(?:^|; )simplifier_csrf=([^;]*)/)?.[1] ?? inPage ?? "";
}

/**
 * @param {string} method
 * @param {string} path After /api/v1/, or a link to a next page.
 * @param {object} [body] Sent as JSON, unless it is FormData.
 */
async function send(method, path, body) {
  // A proxy may hide the server's public address from it, so only the path of its links is used.
  const { pathname, search } = new URL(path, location.origin + ROOT);
  const upload = body instanceof FormData;
  const json = upload ? undefined : JSON.stringify(body);
  // A closing tab sends its last save, and says that it has left.
  const last = json === undefined ? method === "DELETE" : document.hidden;
  const response = await fetch(pathname + search, {
    method,
    headers: { "X-CSRFToken": csrfToken(), ...(!upload && { "Content-Type": "application/json" }) },
    body: upload ? body : json,
    // Browsers let only a small request outlive its tab.
    keepalive: last && (json?.length ?? 0) < KEEPALIVE_LENGTH,
    signal: upload ? null : AbortSignal.timeout(PATIENCE_MS),
  }).catch(unreachable);
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  const fallback = response.status === 413 ? "That is too large for this server." : UNREACHABLE;
  const message =
    response.status === 401 ? "You are logged out. Log in again in a new tab." : undefined;
  const { error } = answer ?? {};
  throw new ApiError(response.status, message ?? error?.message ?? fallback, error?.code);
}

/** @returns {never} */
function unreachable() {
  throw new ApiError(0, UNREACHABLE);
}

/**
 * @param {string} method
 * @returns {(path: string, body?: object) => Promise<any>}
 */
const call = (method) => async (path, body) => {
  const response = await send(method, path, body);
  return response.status === 204 ? null : response.json().catch(unreachable);
};

export const api = {
  get: call("GET"),
  post: call("POST"),
  patch: call("PATCH"),
  delete: call("DELETE"),
};

/**
 * The results of all the pages of a list.
 * @param {string} path
 */
export async function everyPage(path) {
  /** @type {any[]} */
  const results = [];
  for (let page = { next: path, results: [] }; page.next; results.push(...page.results)) {
    page = await api.get(page.next);
  }
  return results;
}

/**
 * @param {string} path
 * @param {Record<string, unknown>} parameters Empty ones are left out.
 */
export function withQuery(path, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value !== "");
  return `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * Saves a file. Unlike following a link, this leaves the page in place if the server refuses.
 * @param {string} path
 */
export async function download(path) {
  const response = await send("GET", path);
  const header = response.headers.get("Content-Disposition") ?? "";
  const encoded = header.match(/filename\*=utf-8''([^;]+)/i)?.[1];
  const quoted = header.match(/filename="(.*)"/)?.[1].replace(/\\(.)/g, "$1");
  const link = document.createElement("a");
  link.download = encoded ? decodeURIComponent(encoded) : (quoted ?? "");
  link.href = URL.createObjectURL(await response.blob().catch(unreachable));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), PATIENCE_MS);
}
