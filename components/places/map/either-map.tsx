import { Component, Suspense, type ComponentType, type ReactNode } from 'react'
import { Skeleton } from '@/components/ui/skeleton'
import { useSettings } from '@/hooks/ui/app-context'
import { useIsHydrated } from '@/hooks/ui/use-is-hydrated'
import type { PublicSettings } from '@/lib/site/public-settings'
import type { MapFrameProps } from './pin'

export interface GoogleChoice {
  account: NonNullable<PublicSettings['googleMaps']>
  /** Shown when Google's script cannot be loaded, or Google refuses the key. */
  fallback: ReactNode
}

/** Google's markers throw on a map whose key was refused, and would take the whole page with them. */
class OnFailure extends Component<{ show: ReactNode; children: ReactNode }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError() {
    return { hasFailed: true }
  }

  override render() {
    return this.state.hasFailed ? this.props.show : this.props.children
  }
}

/** Google's map when a key is set, otherwise Leaflet's. Give it lazy components, so that neither loads until shown. */
export function eitherMap<Props extends MapFrameProps>(
  Google: ComponentType<Props & GoogleChoice>,
  Leaflet: ComponentType<Props>,
) {
  return function EitherMap(props: Props) {
    const { googleMaps } = useSettings()
    const waiting = <Skeleton className={props.className} />
    if (!useIsHydrated()) return waiting

    const leaflet = <Leaflet {...props} />
    return (
      <Suspense fallback={waiting}>
        {googleMaps ? (
          <OnFailure show={leaflet}>
            <Google {...props} account={googleMaps} fallback={leaflet} />
          </OnFailure>
        ) : (
          leaflet
        )}
      </Suspense>
    )
  }
}
