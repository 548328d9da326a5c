CREATE TABLE "known_words" (
	"word" text NOT NULL
);
--> statement-breakpoint
CREATE INDEX "known_words_word_index" ON "known_words" USING btree ("word");--> statement-breakpoint
CREATE INDEX "known_words_trigrams_index" ON "known_words" USING gist ("word" gist_trgm_ops);--> statement-breakpoint
CREATE INDEX "listings_nearest_index" ON "listings" USING gist (point("long", "lat"));