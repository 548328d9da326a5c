ALTER TABLE "claim_replies" ADD COLUMN "amount_cents" integer;--> statement-breakpoint
ALTER TABLE "claims" ADD COLUMN "items" jsonb;--> statement-breakpoint
ALTER TABLE "claims" ADD COLUMN "first_amount_cents" integer;--> statement-breakpoint
ALTER TABLE "claims" ADD COLUMN "was_raised" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "claims" ADD COLUMN "offer_cents" integer;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "disputed_at" timestamp (3) with time zone;--> statement-breakpoint
UPDATE "claims" SET
  "items" = jsonb_build_array(jsonb_build_object('kind', "kind", 'amount', "amount_cents")),
  "first_amount_cents" = "amount_cents";--> statement-breakpoint
ALTER TABLE "claims" ALTER COLUMN "items" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "claims" ALTER COLUMN "first_amount_cents" SET NOT NULL;--> statement-breakpoint
UPDATE "orders" SET "disputed_at" = (
  SELECT max("at") FROM "order_events" WHERE "order_id" = "orders"."id" AND "type" = 'Disputed'
) WHERE "status" = 'Disputed';--> statement-breakpoint
-- An agreed no-show was awarded the whole refund, of which the rent is only a part.
UPDATE "claims" SET "awarded_cents" = greatest("awarded_cents", (
  SELECT sum("amount_cents") FROM "money_moves"
  WHERE "order_id" = "claims"."order_id" AND "kind" = 'refund' AND "reason" = 'Cancellation' AND "status" <> 'refused'
)) WHERE "kind" = 'no_show' AND "status" = 'agreed';--> statement-breakpoint
-- A proposal lapses with the day that it names.
UPDATE "date_changes" SET "due_at" = least(
  "date_changes"."due_at", ("date_changes"."end_day" + 1)::timestamp AT TIME ZONE "orders"."time_zone"
) FROM "orders" WHERE "orders"."id" = "date_changes"."order_id" AND "date_changes"."due_at" IS NOT NULL;
