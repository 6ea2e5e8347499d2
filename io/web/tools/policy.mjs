export const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export const POLICY_TAG = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;

/** Puts the policy in the page itself, since a static host may not let its headers be set. */
export const contentPolicy = () => ({
  name: "content-policy",
  transformIndexHtml: (html) => html.replace("<!-- policy -->", POLICY_TAG),
});
