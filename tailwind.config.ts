import type { Config } from 'tailwindcss'

/** The design tokens. Every text colour meets WCAG AA on canvas, surface, sunken and its own soft tint. */
export default {
  content: ['./app/**/*.{ts,tsx}', './components/**/*.{ts,tsx}'],
  theme: {
    screens: {
      xs: '25.875rem', // 414 px
      sm: '35rem', // 560 px
      md: '48rem', // 768 px
      lg: '64rem', // 1024 px, where the desktop layout starts
      xl: '75rem', // 1200 px
      '2xl': '85rem', // 1360 px
      '3xl': '90rem', // 1440 px
      '4xl': '100rem', // 1600 px
    },
    extend: {
      colors: {
        ink: { DEFAULT: '#1a1f1c', soft: '#3d4440' },
        muted: '#626862',
        canvas: '#fbfaf7',
        surface: '#ffffff',
        sunken: '#f3f1ec',
        // `line` divides; `line-strong` outlines a control, which needs 3:1 against its background.
        line: { DEFAULT: '#e5e2da', strong: '#8c8f88' },
        accent: { DEFAULT: '#17604a', strong: '#0e4635', soft: '#e4f0ea' },
        danger: { DEFAULT: '#b3261e', strong: '#8f1d17', soft: '#fcecea' },
        warning: { DEFAULT: '#85530a', soft: '#fdf2da' },
        success: { DEFAULT: '#1b6b38', soft: '#e5f4e8' },
        info: { DEFAULT: '#23578a', soft: '#e9f1f9' },
      },
      fontFamily: {
        sans: ['"Plus Jakarta Sans Extended"', 'var(--font-jakarta)', 'system-ui', 'sans-serif'],
      },
      fontSize: {
        display: [
          'clamp(2.25rem, 1.5rem + 3vw, 3.5rem)',
          { lineHeight: '1.08', letterSpacing: '-0.03em', fontWeight: '700' },
        ],
        title: [
          'clamp(1.625rem, 1.375rem + 1vw, 2rem)',
          { lineHeight: '1.2', letterSpacing: '-0.02em', fontWeight: '700' },
        ],
        heading: ['1.375rem', { lineHeight: '1.75rem', letterSpacing: '-0.015em', fontWeight: '700' }],
        subheading: ['1.125rem', { lineHeight: '1.5rem', letterSpacing: '-0.01em', fontWeight: '600' }],
      },
      borderRadius: { control: '0.75rem', card: '1rem', sheet: '1.5rem' },
      boxShadow: {
        card: '0 1px 2px rgb(26 31 28 / 0.05)',
        raised: '0 1px 2px rgb(26 31 28 / 0.05), 0 8px 24px -6px rgb(26 31 28 / 0.12)',
        overlay: '0 2px 6px rgb(26 31 28 / 0.06), 0 20px 48px -12px rgb(26 31 28 / 0.26)',
      },
      spacing: {
        touch: '2.75rem', // 44 px
        signboard: '3.5rem', // 56 px
        header: '4.5rem', // 72 px
        'bottom-bar': '5.25rem', // 84 px
        'search-results': '13.5rem', // 216 px
        predictions: '16.25rem', // 260 px
        'avatar-menu': '22rem', // 352 px
        'popup-height': '40.75rem', // 652 px
        'calendar-popup': '49.5rem', // 792 px
        popup: '60rem', // 960 px
        page: '85rem', // 1360 px
      },
      backgroundImage: {
        // Two covers that scroll with a strip, over two shadows that stay at its ends and so show where there is more.
        'scroll-edges': [
          'linear-gradient(to right, theme(colors.canvas) 1rem, transparent 2.5rem)',
          'linear-gradient(to left, theme(colors.canvas) 1rem, transparent 2.5rem)',
          'linear-gradient(to right, rgb(26 31 28 / 0.14), transparent 1rem)',
          'linear-gradient(to left, rgb(26 31 28 / 0.14), transparent 1rem)',
        ].join(),
      },
      aspectRatio: { photo: '4 / 3' },
      zIndex: { header: '30', dropdown: '40', dialog: '50', alert: '60' },
      keyframes: {
        creep: { from: { transform: 'scaleX(0.05)' }, to: { transform: 'scaleX(0.95)' } },
        'fade-in': { from: { opacity: '0' } },
        'rise-in': { from: { opacity: '0', transform: 'translateY(1rem)' } },
      },
      animation: {
        creep: 'creep 5s cubic-bezier(0.1, 0.7, 0.3, 1) forwards',
        'fade-in': 'fade-in 150ms ease-out',
        'rise-in': 'rise-in 220ms cubic-bezier(0.2, 0.8, 0.2, 1)',
      },
    },
  },
} satisfies Config
