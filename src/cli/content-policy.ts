/**
 * The page's Content-Security-Policy: nothing inline, and nothing from another origin. The build puts
 * it in the page, for static hosts. The command also sends it as a header, which reaches the workers.
 */
export const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
