CREATE TABLE "articles" (
	"kind" text NOT NULL,
	"slug" text NOT NULL,
	"words" jsonb,
	"is_published" boolean NOT NULL,
	"published_on" date,
	"version" integer NOT NULL,
	CONSTRAINT "articles_kind_slug_pk" PRIMARY KEY("kind","slug")
);
--> statement-breakpoint
CREATE TABLE "banners" (
	"id" integer PRIMARY KEY NOT NULL,
	"message" text NOT NULL,
	"slug" text NOT NULL,
	"is_shown" boolean NOT NULL,
	"version" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "categories" ADD COLUMN "version" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
CREATE INDEX "sandbox_payment_intents_created_at_id_index" ON "sandbox_payment_intents" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "sandbox_refunds_created_at_id_index" ON "sandbox_refunds" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "sandbox_transfers_created_at_id_index" ON "sandbox_transfers" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "order_events_type_at_index" ON "order_events" USING btree ("type","at");--> statement-breakpoint
CREATE INDEX "orders_created_at_index" ON "orders" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "orders_accepted_at_index" ON "orders" USING btree ("accepted_at");--> statement-breakpoint
CREATE INDEX "money_moves_kind_settled_at_index" ON "money_moves" USING btree ("kind","settled_at");--> statement-breakpoint
CREATE INDEX "payments_created_at_index" ON "payments" USING btree ("created_at");