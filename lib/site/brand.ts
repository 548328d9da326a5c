export const BRAND_NAME = 'Kitaroo'
export const BRAND_TAGLINE = 'Rent photo and video gear and studios from people near you'

/** What a shared link shows when its page has no picture of its own. It is drawn at build time. */
export const SOCIAL_PICTURE = { url: '/generated/social.jpg', width: 1200, height: 630 }
