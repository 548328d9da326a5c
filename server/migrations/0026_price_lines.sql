ALTER TABLE "checkouts" RENAME COLUMN "price" TO "itemised_price";--> statement-breakpoint
ALTER TABLE "date_changes" RENAME COLUMN "price" TO "itemised_price";--> statement-breakpoint
ALTER TABLE "orders" RENAME COLUMN "price" TO "itemised_price";--> statement-breakpoint
CREATE FUNCTION itemise_price(fields jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
	SELECT jsonb_build_object(
		'days', fields -> 'days',
		'shootDays', fields -> 'shootDays',
		'dayCost', fields -> 'dayCost',
		'lines', coalesce(jsonb_agg(
			jsonb_build_object('kind', kind, 'cents', (fields ->> kind)::bigint * cents_per_dollar, 'whose', whose)
			ORDER BY place
		), '[]')
	)
	FROM (VALUES
		(1, 'subPrice', 100, 'owner'),
		(2, 'multiDiscounts', -100, 'owner'),
		(3, 'studentDiscount', -100, 'owner'),
		(4, 'communityFee', 100, 'platform'),
		(5, 'deposit', 100, 'renter')
	) AS kinds (place, kind, cents_per_dollar, whose)
	WHERE (fields ->> kind)::bigint <> 0
$$;--> statement-breakpoint
UPDATE "checkouts" SET "itemised_price" = itemise_price("itemised_price");--> statement-breakpoint
UPDATE "date_changes" SET "itemised_price" = itemise_price("itemised_price");--> statement-breakpoint
UPDATE "orders" SET "itemised_price" = itemise_price("itemised_price");--> statement-breakpoint
DROP FUNCTION itemise_price(jsonb);
