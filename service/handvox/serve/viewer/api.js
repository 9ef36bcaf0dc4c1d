// Calls to the service. URLs are relative, so that the page also works under a proxy's prefix.

const RETRY_MS = 1000;

/** A request's reply. While the server is starting or busy, `waiting` hears why, and the request is sent again. */
export async function ask(route, { fields, key, signal, waiting }) {
  const headers = key ? { authorization: `Bearer ${key}` } : {};
  let body;
  if (fields) {
    body = new FormData();
    for (const [name, value] of Object.entries(fields)) body.append(name, value);
  }
  for (;;) {
    const reply = await fetch(route, { method: body ? "POST" : "GET", body, headers, signal }).catch((error) => {
      throw signal?.aborted ? error : new Error("The server gave no answer. Check that it runs, and that the file is still there.");
    });
    if (reply.ok) return reply;
    if (reply.status === 401) throw new Error("This server wants its API key. Enter it under Options.");
    const { detail } = await reply.json().catch(() => ({ detail: `The server answered ${reply.status}.` }));
    if (reply.status !== 503 || !waiting || !detail.includes("Try again")) throw new Error(detail);
    waiting(detail);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

/** The same request for a POSIX shell. The key stays in its variable. */
export function curlLine(route, fields, withKey) {
  const quoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const words = Object.entries(fields).map(([name, value]) => {
    // To curl's -F, a semicolon, a comma or a leading @ or < means something.
    if (!(value instanceof File)) return `${/^[\w.-]*$/.test(value) ? "-F" : "--form-string"} ${quoted(`${name}=${value}`)}`;
    const file = /^\w[\w.-]*$/.test(value.name) ? value.name : `"./${value.name.replace(/["\\]/g, "\\$&")}"`;
    return `-F ${quoted(`${name}=@${file}`)}`;
  });
  const key = withKey ? ['-H "Authorization: Bearer $HANDVOX_API_KEY"'] : [];
  return ["curl", ...key, ...words, quoted(new URL(route, location).href)].join(" ");
}
