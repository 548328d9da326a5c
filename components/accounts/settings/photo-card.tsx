import { AvatarUpload } from '@/components/accounts/profile/avatar-upload'
import { Button } from '@/components/ui/button'
import { Card } from '@/components/ui/card'
import { useAvatar } from '@/hooks/accounts/profile/use-avatar'

export function PhotoCard({ hasPhoto }: { hasPhoto: boolean }) {
  const { remove } = useAvatar()
  return (
    <Card as="section" className="flex items-center gap-5 sm:gap-6">
      <AvatarUpload />
      <div className="min-w-0">
        <h2 className="text-subheading">Your photo</h2>
        <p className="mt-1 text-sm text-muted">
          Anyone can see it, and it helps people find you at pickup. Press it to choose a PNG or JPEG.
        </p>
        {hasPhoto && (
          <Button
            variant="secondary"
            size="sm"
            className="mt-3"
            loading={remove.isPending}
            onClick={() => remove.mutate()}
          >
            Remove photo
          </Button>
        )}
      </div>
    </Card>
  )
}
