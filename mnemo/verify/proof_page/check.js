// The check of a proof, as in ledger/proof.py. It uses the browser's own SHA-256 and Ed25519.

/** A failed check. `reason` is a key of the phrases; `header` is that of the entry at fault. */
class Refusal extends Error {
  constructor(reason, header) {
    super(reason);
    this.header = header;
  }
}

const utf8 = (text) => new TextEncoder().encode(text);
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

function need(condition, reason, header) {
  if (!condition) throw new Refusal(reason, header);
}

function fromHex(text) {
  need(/^[0-9a-f]{64}$/.test(text), "damaged");
  return Uint8Array.from(text.match(/../g), (pair) => parseInt(pair, 16));
}

function fromBase64(text) {
  const decoded = atob(text);
  need(btoa(decoded) === text, "damaged");
  return Uint8Array.from(decoded, (character) => character.charCodeAt(0));
}

async function sha256(...parts) {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((offset, part) => (joined.set(part, offset), offset + part.length), 0);
  return new Uint8Array(await crypto.subtle.digest("SHA-256", joined));
}

/** Check an inclusion proof (RFC 6962). `index` and `size` are BigInts. */
async function isIncluded(leaf, index, size, path, root) {
  if (index < 0n || index >= size || [leaf, ...path].some((hash) => hash.length !== 32)) {
    return false;
  }
  const siblings = [...path];
  let node = leaf;
  for (let last = size - 1n; last > 0n; index >>= 1n, last >>= 1n) {
    const isRight = index % 2n === 1n;
    if (!isRight && index === last) continue; // no sibling at this level
    const other = siblings.shift();
    if (!other) return false;
    node = await (isRight ? sha256([1], other, node) : sha256([1], node, other));
  }
  return siblings.length === 0 && toHex(node) === toHex(root);
}

async function readVerifier(text) {
  const [, name, id, encoded] = /^([^\s+]+)\+([0-9a-f]{8})\+(\S{44})$/.exec(text);
  const key = fromBase64(encoded);
  need(key[0] === 1 && toHex(await sha256(utf8(`${name}\n`), key)).startsWith(id), "damaged");
  return { name, id, publicKey: key.slice(1) };
}

const textOf = (note) => note.slice(0, note.lastIndexOf("\n\n") + 1);

/** Check a C2SP signed note. The signatures of other keys are ignored. */
async function hasSigned({ name, id, publicKey }, note) {
  const key = await crypto.subtle.importKey("raw", publicKey, "Ed25519", false, ["verify"]);
  const text = textOf(note);
  const lines = note.slice(text.length + 1).split("\n");
  if (lines.pop() !== "") return false;
  const verdicts = [];
  for (const line of lines) {
    const [, signer, encoded] = /^— ([^\s+]+) (\S+)$/.exec(line);
    const signature = fromBase64(encoded);
    if (signer === name && toHex(signature.slice(0, 4)) === id) {
      verdicts.push(await crypto.subtle.verify("Ed25519", key, signature.slice(4), utf8(text)));
    }
  }
  return verdicts.length > 0 && verdicts.every(Boolean);
}

/** Parse a proof, without checking it. The page shows these values and no others. */
function readProof(json) {
  const proof = JSON.parse(json);
  need(proof.v === 1, "damaged");
  const read = ({ header, path, body }) => ({ raw: header, header: JSON.parse(header), path, body });
  const [origin, size, root] = textOf(proof.checkpoint).split("\n");
  const [decision, ...facts] = proof.entries.map(read);
  return {
    key: proof.key,
    notes: [proof.checkpoint, proof.statement],
    checkpoint: { origin, size: BigInt(size), root },
    statement: { withheld: [], ...JSON.parse(textOf(proof.statement).replace(/^mnemo standing\n/, "")) },
    decision,
    facts,
    erasures: proof.erasures.map(read),
  };
}

const cited = (header, relation) => header.deps.filter(([how]) => how === relation);

function erasureOf(proof, entry) {
  const namesIt = ([, seq]) => seq === entry.header.seq;
  return proof.erasures
    .map(({ header }) => header)
    .find((header) => header.kind === "erasure" && cited(header, "erases").some(namesIt));
}

/** What the signed statement says in place of a text that has people's details. */
const withheldOf = ({ statement }, entry) => statement.withheld.find(({ seq }) => seq === entry.header.seq);

/** Find a decision's first header, which says who made it and when: an erasure may record it again. */
function firstRecord(proof, header) {
  const [repeated] = cited(header, "repeats");
  if (!repeated) return header;
  const earlier = proof.erasures.find((each) => each.header.seq === repeated[1]);
  need(earlier, "damaged");
  return firstRecord(proof, earlier.header);
}

/** Check an entry, and return its hash. */
async function checkEntry({ raw, header, path, body }, { origin, size, root }) {
  const leaf = await sha256([0], utf8(raw));
  const index = BigInt(header.seq - 1);
  const included = await isIncluded(leaf, index, size, path.map(fromHex), fromBase64(root));
  need(included && origin === `mnemo/${header.log}`, "not_in_ledger", header);
  if (body !== null) {
    const hash = await sha256([2], fromHex(body.salt), utf8(body.text));
    need(toHex(hash) === header.body, "text_changed", header);
  }
  return toHex(leaf);
}

/** Check a proof. Returns the key's fingerprint, or throws. */
async function checkProof(proof) {
  const { checkpoint, statement, decision } = proof;
  const entries = [decision, ...proof.facts];
  const byHash = new Map();
  for (const entry of entries) {
    byHash.set(await checkEntry(entry, checkpoint), entry);
    const withheld = withheldOf(proof, entry);
    need(entry.body !== null || withheld || erasureOf(proof, entry), "text_lost", entry.header);
    need(entry.body === null || !withheld, "damaged");
  }
  for (const erasure of proof.erasures) await checkEntry(erasure, checkpoint);
  need(byHash.get(statement.decision) === decision, "damaged");
  need(["release", "decision"].includes(decision.header.kind), "damaged");

  const reached = new Set([decision]);
  for (const { header } of reached) {
    for (const [, , hash] of cited(header, "basis")) {
      need(byHash.has(hash), "fact_missing", header);
      reached.add(byHash.get(hash));
    }
  }
  need(reached.size === entries.length, "fact_added");

  const verifier = await readVerifier(proof.key);
  need(verifier.name === checkpoint.origin && statement.root === checkpoint.root, "bad_signature");
  for (const note of proof.notes) {
    need(note.split("\n— ").length === 2 && (await hasSigned(verifier, note)), "bad_signature");
  }
  return toHex(await sha256(verifier.publicKey)).match(/.{4}/g).join(" ");
}
