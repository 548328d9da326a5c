/** A file for one member, which the browser saves and neither shows nor keeps a copy of. */
export const download = (fileName: string, type: string, body: BodyInit) =>
  new Response(body, {
    headers: {
      'content-type': type,
      'content-disposition': `attachment; filename="${fileName.replace(/[^\w.-]+/g, '-')}"`,
      'cache-control': 'private, no-store',
      'x-content-type-options': 'nosniff',
    },
  })
