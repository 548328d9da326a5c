ALTER TABLE "order_events" ADD COLUMN "end_day" date;--> statement-breakpoint
ALTER TABLE "orders" ADD COLUMN "supplier" jsonb;