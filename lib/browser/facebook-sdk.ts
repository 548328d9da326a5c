interface FacebookSdk {
  init(options: { appId: string; version: string }): void
  login(
    onAnswer: (answer: { authResponse?: { accessToken?: string } | null }) => void,
    options: { scope: string },
  ): void
}

declare global {
  interface Window {
    FB?: FacebookSdk
    fbAsyncInit?: () => void
  }
}

export function loadFacebookSdk(app: { appId: string; version: string }) {
  return new Promise<FacebookSdk>((resolve, reject) => {
    window.fbAsyncInit = () => {
      if (!window.FB) return
      window.FB.init(app)
      resolve(window.FB)
    }
    if (window.FB) return window.fbAsyncInit()

    const script = document.createElement('script')
    script.src = 'https://connect.facebook.net/en_US/sdk.js'
    script.onerror = () => reject(new Error('The Facebook SDK did not load.'))
    document.head.append(script)
  })
}
