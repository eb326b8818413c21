/** A small sprite, as a URL. */
export const LOGO: string =
  "data:image/svg+xml," +
  encodeURIComponent(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path fill="#7be0ad" fill-rule="evenodd" d="M2 1h4v1h1v5H6V6H5v1H3V6H2v1H1V2h1zM2 3v1h1V3zM5 3v1h1V3z"/></svg>',
  );
