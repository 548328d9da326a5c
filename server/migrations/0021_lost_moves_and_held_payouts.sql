CREATE TABLE "books_comparison" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"compared_up_to" timestamp (3) with time zone NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "lost_moves" (
	"id" uuid PRIMARY KEY NOT NULL,
	"order_id" uuid NOT NULL,
	"payment_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"amount_cents" integer NOT NULL,
	"payee_id" integer,
	"status" text NOT NULL,
	"made_at" timestamp (3) with time zone NOT NULL,
	"found_at" timestamp (3) with time zone NOT NULL,
	"credit_cents" integer
);
--> statement-breakpoint
CREATE TABLE "stray_payments" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"intent_id" text NOT NULL,
	"order_id" uuid NOT NULL,
	"currency" text NOT NULL,
	"held_cents" integer NOT NULL,
	"captured_cents" integer NOT NULL,
	"refunded_cents" integer NOT NULL,
	"transferred_cents" integer NOT NULL,
	"found_at" timestamp (3) with time zone NOT NULL,
	"closed_at" timestamp (3) with time zone,
	CONSTRAINT "stray_payments_intent_id_unique" UNIQUE("intent_id")
);
--> statement-breakpoint
ALTER TABLE "money_moves" ADD COLUMN "released_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "lost_moves" ADD CONSTRAINT "lost_moves_payment_id_payments_id_fk" FOREIGN KEY ("payment_id") REFERENCES "public"."payments"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lost_moves" ADD CONSTRAINT "lost_moves_payee_id_members_id_fk" FOREIGN KEY ("payee_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "lost_moves_order_id_index" ON "lost_moves" USING btree ("order_id");