'use client'

import { useState } from 'react'
import { Checkbox } from '@/components/ui/fields/checkbox'
import { ChoiceCards } from '@/components/ui/fields/choice-cards'
import { Combobox } from '@/components/ui/fields/combobox'
import { NumberField } from '@/components/ui/fields/number-field'
import { PasswordField } from '@/components/ui/fields/password-field'
import { QuantityStepper } from '@/components/ui/fields/quantity-stepper'
import { SelectField } from '@/components/ui/fields/select-field'
import { Switch } from '@/components/ui/fields/switch'
import { TextArea } from '@/components/ui/fields/text-area'
import { TextField } from '@/components/ui/fields/text-field'
import { Icon } from '@/components/ui/icon'
import { LIMITS } from '@/lib/site/limits'
import { ShowcaseSection } from './showcase-section'

const BRANDS = ['Aputure', 'Blackmagic', 'Canon', 'Fujifilm', 'Nikon', 'Panasonic', 'RØDE', 'Sony']
const MOUNTS = ['Canon RF', 'Nikon Z', 'Sony E'].map((mount) => ({ value: mount, label: mount }))
const KINDS = [
  {
    value: 'gear',
    label: 'Equipment',
    description: 'Cameras, lenses and lights',
    icon: <Icon name="camera-01" />,
  },
  { value: 'studio', label: 'Studio', description: 'A space to shoot in', icon: <Icon name="building-03" /> },
]

export function Forms() {
  const [price, setPrice] = useState<number | null>(85)
  const [brand, setBrand] = useState('')
  const [details, setDetails] = useState('')
  const [kind, setKind] = useState('gear')
  const [quantity, setQuantity] = useState(1)
  const matchingBrands = BRANDS.filter((name) => name.toLowerCase().includes(brand.toLowerCase()))

  return (
    <ShowcaseSection
      title="Forms"
      description="Native controls, each tied to its label, hint and error."
      className="grid gap-6 md:grid-cols-2"
    >
      <TextField label="Listing name" hint="Renters search by brand and model." />
      <TextField label="E-mail" type="email" defaultValue="mia@" error="Email is not valid" />
      <NumberField label="Price" prefix="$" suffix="a day" value={price} onChange={setPrice} />
      <PasswordField label="Password" autoComplete="off" />
      <SelectField label="Lens mount" placeholder="Choose a mount" options={MOUNTS} />
      <Combobox
        label="Brand"
        prefix={<Icon name="search-01" />}
        value={brand}
        onChange={setBrand}
        options={matchingBrands.map((name) => ({ id: name, label: name }))}
        onPick={(option) => setBrand(option.label)}
      />
      <TextField label="Country" defaultValue="Australia" disabled />
      <QuantityStepper label="Quantity" value={quantity} onChange={setQuantity} />
      <TextArea
        label="Equipment details"
        rows={3}
        maxLength={LIMITS.detailsLength}
        value={details}
        onChange={(event) => setDetails(event.target.value)}
        className="md:col-span-2"
      />
      <ChoiceCards
        label="What do you want to rent out?"
        options={KINDS}
        value={kind}
        onChange={(event) => setKind(event.target.value)}
        className="md:col-span-2"
      />
      <Checkbox label="Stay signed in" hint="Only on a device that you trust." defaultChecked />
      <Switch label="Ask for a deposit" hint="The renter pays it with the rental." defaultChecked />
    </ShowcaseSection>
  )
}
