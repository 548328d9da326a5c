/** Makers of what lensfun does not cover, by what they are known for. */
export const OTHER_BRANDS = Object.values({
  cinema: [
    'ARRI',
    'RED',
    'Blackmagic Design',
    'Cooke',
    'Angénieux',
    'DZOFILM',
    'Atomos',
    'SmallHD',
    'Teradek',
  ],
  light: ['Aputure', 'amaran', 'Godox', 'Profoto', 'Broncolor', 'Elinchrom', 'Nanlite', 'Astera', 'Kino Flo'],
  grip: ['Manfrotto', 'Sachtler', 'Miller', 'Gitzo', 'Avenger', 'Matthews', 'Tilta', 'SmallRig', 'Zhiyun'],
  audio: ['RØDE', 'Sennheiser', 'Shure', 'Zoom', 'Tascam', 'Sound Devices', 'Deity', 'DPA', 'Audio-Technica'],
  drones: ['DJI', 'Autel Robotics', 'Freefly', 'Skydio', 'Parrot', 'Insta360'],
}).flat()

/** lensfun's name for a maker, and the one on its products. */
export const BRAND_SPELLINGS: Record<string, string> = {
  'Carl Zeiss': 'Zeiss',
  'Ricoh imaging company, ltd.': 'Ricoh',
  Venus: 'Laowa',
}
