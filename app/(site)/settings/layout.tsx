export { NavigationLayout as default } from '@/components/shell/navigation/navigation-layout'
