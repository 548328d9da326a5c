CREATE TABLE "former_slugs" (
	"slug" text PRIMARY KEY NOT NULL,
	"listing_id" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "idempotency_key" text;--> statement-breakpoint
ALTER TABLE "former_slugs" ADD CONSTRAINT "former_slugs_listing_id_listings_id_fk" FOREIGN KEY ("listing_id") REFERENCES "public"."listings"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "former_slugs_listing_id_index" ON "former_slugs" USING btree ("listing_id");--> statement-breakpoint
CREATE UNIQUE INDEX "listings_owner_id_type_idempotency_key_index" ON "listings" USING btree ("owner_id","type","idempotency_key");