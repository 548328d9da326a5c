CREATE TABLE "sandbox_bank_transfers" (
	"id" text PRIMARY KEY NOT NULL,
	"amount" bigint NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sandbox_payout_schedule" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"interval" text NOT NULL,
	"next_payout_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "platform_account" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"checked_at" timestamp (3) with time zone,
	"available_cents" bigint DEFAULT 0 NOT NULL,
	"top_up_asked_at" timestamp (3) with time zone,
	"automatic_payouts_since" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "sandbox_disputes" ADD COLUMN "amount" integer;--> statement-breakpoint
ALTER TABLE "sandbox_payment_intents" ADD COLUMN "settles_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "sandbox_refunds" ADD COLUMN "lacks_funds" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "chargebacks" ADD COLUMN "stage" text;--> statement-breakpoint
ALTER TABLE "money_moves" ADD COLUMN "unfunded_since" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "money_moves" ADD COLUMN "chargeback_id" uuid;--> statement-breakpoint
ALTER TABLE "money_moves" ADD CONSTRAINT "money_moves_chargeback_id_chargebacks_id_fk" FOREIGN KEY ("chargeback_id") REFERENCES "public"."chargebacks"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sandbox_payment_intents_settles_at_index" ON "sandbox_payment_intents" USING btree ("settles_at");