/** Australia's coast and state borders, which are a static file and no call of the API. */
export async function fetchOutline() {
  const response = await fetch('/generated/australia.json')
  return (await response.json()) as Record<'land' | 'borders', GeoJSON.GeoJsonObject>
}
