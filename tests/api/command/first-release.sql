-- An accepted order and all that it rests on, as the first release wrote them. Never bring this file up to date.

INSERT INTO public.brands (id, name, folded_name) VALUES
  (1, 'Sony', 'sony');

INSERT INTO public.categories (id, parent_id, type, slug, title, icon, "position") VALUES
  (10, NULL, 'equipment', 'cameras', 'Cameras', 'camera-01', 0),
  (11, 10, 'equipment', 'mirrorless-cameras', 'Mirrorless cameras', 'camera-01', 1);

INSERT INTO public.members (id, slug, email, password_hash, first_name, last_name, phone, avatar_url, suburb, post_code, lat, long, sign_up_completed_at, email_verified_at, phone_verified_at, identity_verified_at, identity_check_id, student_until, student_discount_percent, review_score, review_count, acceptance_percent, cancellation_count, is_operator, created_at) VALUES
  (2, 'demo-76ee70d7f9', 'member-9cbf8a5cd210@example.com', NULL, 'Demo', 'Member', '+61355506882', NULL, 'North Melbourne', '3051', -37.8008004, 144.9485049, '2027-03-01 00:00:00+00', '2027-03-01 00:00:00+00', '2027-03-01 00:00:00+00', '2027-03-01 00:00:00+00', NULL, NULL, 0, 0, 0, NULL, 0, false, '2027-03-01 00:00:00+00'),
  (1, 'demo-b0f7a6b649', 'member-016ab994528d@example.com', NULL, 'Demo', 'Member', '+61355501724', NULL, 'North Melbourne', '3051', -37.8008004, 144.9485049, '2027-03-01 00:00:00+00', '2027-03-01 00:00:00+00', '2027-03-01 00:00:00+00', '2027-03-01 00:00:00+00', NULL, NULL, 0, 0, 0, 100, 0, false, '2027-03-01 00:00:00+00');

INSERT INTO public.listings (id, owner_id, type, status, slug, version, idempotency_key, name, category_id, description, quantity, restrictions, currency, price, is_deposit, deposit, charge_every_day, brand_id, model, condition, kit, replacement_value, ceiling_height, floor_space, capacity, parking, house_rules, floor_plan, amenities, specialist_features, access, suburb_only, suburb, state, post_code, lat, long, time_zone, pin, pickup_address, pickup_hours, search_title, search_text, search_subject, search_names, is_accessory, search_version, review_score, review_count, created_at, updated_at, published_at) VALUES
  (1, 1, 'equipment', 'public', 'sony-fx3-1', 2, NULL, 'Sony FX3', 11, 'Serviced last month and packed in a padded case.', 1, '{}', 'usd', 100, true, 500, false, 1, 'FX3', 'excellent', '[{"name": "Battery", "quantity": 2}]', 6000, 0, 0, 0, '', '', '{}', '{}', '{}', '{}', false, 'North Melbourne', 'VIC', '3051', -37.79798, 144.94512, 'Australia/Melbourne', NULL, '', '', 'sony fx3', 'sony fx3 sonyfx sonyfx3 fx 3 mirrorless cameras battery north melbourne northmelbourne', 'sony fx3 sonyfx sonyfx3 fx 3 mirrorless cameras', 'sonyfx3 fx3 3 sony', false, 2, 0, 0, '2027-03-01 00:00:00+00', '2027-03-01 00:00:00+00', '2027-03-01 00:00:00+00');

INSERT INTO public.payments (id, order_id, payer_id, amount_cents, currency, status, intent_id, charge_id, release_reason, created_at) VALUES
  ('6edeea5d-f527-4ae6-a264-175185c733f8', '143a7937-5c47-469d-b362-e58c746b13c5', 2, 60500, 'usd', 'captured', 'pi_bde584be922d6e935d0cb3ed', 'ch_a0e84afa120f7ff3f40c55a0', NULL, '2027-03-01 00:00:00+00');

INSERT INTO public.chats (id, lower_member_id, higher_member_id, created_at) VALUES
  (1, 1, 2, '2027-03-01 00:00:00+00');

INSERT INTO public.chat_members (member_id, chat_id, last_read_message_id) VALUES
  (2, 1, 0),
  (1, 1, 0);

INSERT INTO public.orders (id, number, renter_id, owner_id, chat_id, payment_id, status, moved_by, due_at, is_capturing, acceptance_message, accepted_at, created_at, completed_at, cancellation_tier, picked_up_at, pickup_confirmed_at, is_gear_out, remind_at, overdue_referred_at, returned_day, return_confirmed_at, claim_window_closes_at, renter_all_well_at, owner_all_well_at, dispute_count, status_before_dispute, dispute_referred_at, has_operator_stepped_in, owner_award_cents, renter_award_cents, sent_to_renter_cents, sent_to_owner_cents, pickup_time, return_time, note, start_day, end_day, time_zone, currency, price, student_percent, charge_every_day, commission_percent, cancellation_terms) OVERRIDING SYSTEM VALUE VALUES
  ('143a7937-5c47-469d-b362-e58c746b13c5', 1, 2, 1, 1, '6edeea5d-f527-4ae6-a264-175185c733f8', 'Accepted', 'owner', '2027-03-07 13:00:00+00', false, NULL, '2027-03-01 00:00:00+00', '2027-03-01 00:00:00+00', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, false, 0, 0, 0, 0, NULL, NULL, NULL, '2027-03-05', '2027-03-07', 'Australia/Melbourne', 'usd', '{"days": 3, "total": 105, "dayCost": 100, "deposit": 500, "payable": 605, "subPrice": 100, "shootDays": 1, "communityFee": 5, "multiDiscounts": 0, "studentDiscount": 0}', 0, false, 0, '{"grace": 2, "fullRefundNotice": 48, "halfRefundNotice": 24}');

INSERT INTO public.holds (order_id, listing_id, start_day, end_day, quantity, expires_at, is_out) VALUES
  ('143a7937-5c47-469d-b362-e58c746b13c5', 1, '2027-03-05', '2027-03-07', 1, NULL, false);

INSERT INTO public.photos (id, uploader_id, visibility, width, height, widths, placeholder, created_at, renewed_at) VALUES
  ('d209bd8a-f09c-4f34-ba3e-f7bbc00f3f42', 1, 'public', 400, 300, '{320,400}', 'data:image/webp;base64,UklGRiYAAABXRUJQVlA4IBoAAABQAQCdASoMAAkAAsBMJaQAAAAAANY3JUAAAA==', '2027-03-01 00:00:00+00', NULL);

INSERT INTO public.listing_photos (listing_id, "position", photo_id) VALUES
  (1, 0, 'd209bd8a-f09c-4f34-ba3e-f7bbc00f3f42');

INSERT INTO public.logins (id, member_id, token_hash, is_remembered, created_at, expires_at) VALUES
  (1, 1, '58e50cb887712068659cb517cb32fae47ecae9c6b27edd67e343957785bc68c4', true, '2027-03-01 00:00:00+00', '2027-03-31 00:00:00+00'),
  (2, 2, 'b73c399417740316bad216d9fef296fa36b3347fd58ee7815671a014fb9586f6', true, '2027-03-01 00:00:00+00', '2027-03-31 00:00:00+00');

INSERT INTO public.messages (id, chat_id, kind, author_id, text, order_id, client_id, created_at) VALUES
  (1, 1, 'order_note', 2, 'Demo M. asked to rent Sony FX3 for Fri 5 Mar – Sun 7 Mar 2027.', '143a7937-5c47-469d-b362-e58c746b13c5', NULL, '2027-03-01 00:00:00+00'),
  (2, 1, 'order_note', 1, 'Demo M. accepted the request for Sony FX3, Fri 5 Mar – Sun 7 Mar 2027.', '143a7937-5c47-469d-b362-e58c746b13c5', NULL, '2027-03-01 00:00:00+00');

INSERT INTO public.money_moves (id, sequence, order_id, payment_id, kind, amount_cents, reason, payee_id, status, attempts, spent_keys, last_error, due_at, leased_until, created_at, settled_at) OVERRIDING SYSTEM VALUE VALUES
  ('e863d173-70e6-4847-8287-5265088bc621', 1, '143a7937-5c47-469d-b362-e58c746b13c5', '6edeea5d-f527-4ae6-a264-175185c733f8', 'capture', 60500, NULL, NULL, 'done', 1, 0, NULL, NULL, NULL, '2027-03-01 00:00:00+00', '2027-03-01 00:00:00+00');

INSERT INTO public.order_events (id, order_id, type, actor, message, at) VALUES
  (1, '143a7937-5c47-469d-b362-e58c746b13c5', 'Pending', 'renter', NULL, '2027-03-01 00:00:00+00'),
  (2, '143a7937-5c47-469d-b362-e58c746b13c5', 'Accepted', 'owner', NULL, '2027-03-01 00:00:00+00');

INSERT INTO public.order_lines (order_id, "position", listing_id, type, slug, name, photo_id, quantity, price, deposit, replacement_value, kit, house_rules, suburb, pickup_address, pickup_hours) VALUES
  ('143a7937-5c47-469d-b362-e58c746b13c5', 0, 1, 'equipment', 'sony-fx3-1', 'Sony FX3', 'd209bd8a-f09c-4f34-ba3e-f7bbc00f3f42', 1, 100, 500, 6000, '[{"name": "Battery", "quantity": 2}]', '', 'North Melbourne', '', '');

INSERT INTO public.payout_profiles (id, member_id, legal_name, date_of_birth, abn, is_gst_registered, account_id, status, created_at) VALUES
  (1, 1, 'Demo Member', '1990-01-01', NULL, false, 'acct_dd89ecd3a50e74b8dfc25888', 'active', '2027-03-01 00:00:00+00'),
  (2, 2, 'Demo Member', '1990-01-01', NULL, false, 'acct_6ee9e2833919cffb04f925c2', 'active', '2027-03-01 00:00:00+00');

INSERT INTO public.sandbox_accounts (id, display_name, is_onboarded, metadata, created_at) VALUES
  ('acct_dd89ecd3a50e74b8dfc25888', 'Demo Member', true, '{"member_id": "1"}', '2027-03-01 00:00:00+00'),
  ('acct_6ee9e2833919cffb04f925c2', 'Demo Member', true, '{"member_id": "2"}', '2027-03-01 00:00:00+00');

INSERT INTO public.sandbox_payment_intents (id, client_secret, status, amount, amount_received, currency, description, transfer_group, metadata, card, charge_id, capture_before, cancellation_reason, canceled_at, created_at) VALUES
  ('pi_bde584be922d6e935d0cb3ed', 'pi_bde584be922d6e935d0cb3ed_secret_dab597e163034dc870ce1458', 'succeeded', 60500, 60500, 'usd', 'Kitaroo order 143a7937-5c47-469d-b362-e58c746b13c5', '143a7937-5c47-469d-b362-e58c746b13c5', '{"order_id": "143a7937-5c47-469d-b362-e58c746b13c5", "capture_id": "e863d173-70e6-4847-8287-5265088bc621", "payment_id": "6edeea5d-f527-4ae6-a264-175185c733f8"}', '4242424242424242', 'ch_a0e84afa120f7ff3f40c55a0', NULL, NULL, NULL, '2027-03-01 00:00:00+00');

SELECT pg_catalog.setval('public.brands_id_seq', 1, true);
SELECT pg_catalog.setval('public.cart_lines_id_seq', 1, true);
SELECT pg_catalog.setval('public.categories_id_seq', 1000, false);
SELECT pg_catalog.setval('public.chats_id_seq', 1, true);
SELECT pg_catalog.setval('public.listings_id_seq', 1, true);
SELECT pg_catalog.setval('public.logins_id_seq', 2, true);
SELECT pg_catalog.setval('public.members_id_seq', 2, true);
SELECT pg_catalog.setval('public.messages_id_seq', 2, true);
SELECT pg_catalog.setval('public.money_moves_sequence_seq', 1, true);
SELECT pg_catalog.setval('public.order_events_id_seq', 2, true);
SELECT pg_catalog.setval('public.orders_number_seq', 1, true);
SELECT pg_catalog.setval('public.payout_profiles_id_seq', 2, true);
