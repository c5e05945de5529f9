// Signs in with the official TypeScript client, and prints what the test needs to know.
import {
  Client,
  StreamableHTTPClientTransport,
  UnauthorizedError,
} from "@modelcontextprotocol/client";

const [endpoint, token] = process.argv.slice(2);
const redirectUrl = "http://127.0.0.1/callback";
const kept = { consents: 0, refreshTokens: new Set() };

const authProvider = {
  redirectUrl,
  clientMetadata: {
    client_name: "TypeScript",
    redirect_uris: [redirectUrl],
    grant_types: ["authorization_code", "refresh_token"],
    token_endpoint_auth_method: "none",
  },
  clientInformation: () => kept.client,
  saveClientInformation: (client) => Object.assign(kept, { client }),
  codeVerifier: () => kept.verifier,
  saveCodeVerifier: (verifier) => Object.assign(kept, { verifier }),
  discoveryState: () => kept.discovery,
  saveDiscoveryState: (discovery) => Object.assign(kept, { discovery }),
  tokens: () => kept.tokens,
  saveTokens(tokens) {
    kept.tokens = tokens;
    kept.refreshTokens.add(tokens.refresh_token);
  },
  async redirectToAuthorization(url) {
    const body = new URLSearchParams({ token });
    const reply = await fetch(url, { method: "POST", body, redirect: "manual" });
    kept.answer = new URL(reply.headers.get("location")).searchParams;
    kept.consents += 1;
  },
};

const connection = () => new StreamableHTTPClientTransport(new URL(endpoint), { authProvider });
const client = new Client({ name: "test", version: "1" });

const first = connection();
await client.connect(first).catch((error) => {
  if (!(error instanceof UnauthorizedError)) throw error;
});
await first.finishAuth(kept.answer);
await client.connect(connection());

const note = { title: "Keys", content: "At reception.", source_refs: ["organiser:test"] };
const stored = await client.callTool({ name: "remember", arguments: note });
kept.tokens.access_token = "expired";
const { memory_id } = stored.structuredContent;
const read = await client.callTool({ name: "get_memory", arguments: { memory_id } });
await client.close();

const { written_by } = read.structuredContent;
console.log(JSON.stringify([written_by, kept.consents, kept.refreshTokens.size]));
