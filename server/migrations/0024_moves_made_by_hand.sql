ALTER TABLE "sandbox_transfers" ADD COLUMN "amount_reversed" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "lost_moves" ADD COLUMN "is_by_hand" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "money_moves" ADD COLUMN "reversed_cents" integer DEFAULT 0 NOT NULL;