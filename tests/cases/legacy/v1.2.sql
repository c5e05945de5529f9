-- A Mnemo 1.2 database. Invented content.
BEGIN;
CREATE TABLE memories (id TEXT PRIMARY KEY, title TEXT NOT NULL, created_at TEXT NOT NULL, updated_at TEXT NOT NULL, current_version INTEGER NOT NULL, head_hash TEXT NOT NULL);
CREATE TABLE versions (memory_id TEXT NOT NULL REFERENCES memories(id), version INTEGER NOT NULL, content TEXT NOT NULL, source_refs TEXT NOT NULL, status TEXT NOT NULL, created_at TEXT NOT NULL, prev_hash TEXT NOT NULL, entry_hash TEXT NOT NULL, PRIMARY KEY (memory_id, version));
CREATE TABLE schema_meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE legacy_receipts (memory_id TEXT NOT NULL, version INTEGER NOT NULL, hash_format TEXT NOT NULL, prev_hash TEXT NOT NULL, entry_hash TEXT NOT NULL, PRIMARY KEY (memory_id, version));
CREATE TABLE fts_map (fts_rowid INTEGER PRIMARY KEY, memory_id TEXT NOT NULL);
CREATE VIRTUAL TABLE memory_fts USING fts5(title, content, tokenize='unicode61');
INSERT INTO schema_meta VALUES ('hash_format', '3');
INSERT INTO schema_meta VALUES ('legacy_receipt_count', '0');
INSERT INTO memories VALUES ('mem_1a2b3c4d5e6f7081', 'Salle des fêtes : accès', '2026-10-20T08:15:00+00:00', '2026-10-23T16:05:47+00:00', 3, 'af0027dfe51b2e7926678325a4339f64599740b82f54c6f97995575b95017e2b');
INSERT INTO versions VALUES ('mem_1a2b3c4d5e6f7081', 1, 'L''entrée se fait par la cour, côté église.', '["courriel:mairie-2026-10-19"]', 'superseded', '2026-10-20T08:15:00+00:00', '0000000000000000000000000000000000000000000000000000000000000000', 'bd8650d5901e41f888f353be3c1e0a59d24771b695fa395539ae3d7c68cbc65f');
INSERT INTO versions VALUES ('mem_1a2b3c4d5e6f7081', 2, 'L''entrée se fait par le préau ; la clé est à l''accueil.', '["appel:H\u00e9l\u00e8ne No\u00ebl"]', 'superseded', '2026-10-21T09:40:12+00:00', 'bd8650d5901e41f888f353be3c1e0a59d24771b695fa395539ae3d7c68cbc65f', '7ba11586186f1a62bff7a96f327a908e38e46b77e91699d7b7757ee7370ac849');
INSERT INTO versions VALUES ('mem_1a2b3c4d5e6f7081', 3, 'L''entrée se fait par le préau dès 9 h.
La clé est chez François, au « Cœur du bourg ».', '["courriel:mairie-2026-10-23", "affiche:pr\u00e9au"]', 'current', '2026-10-23T16:05:47+00:00', '7ba11586186f1a62bff7a96f327a908e38e46b77e91699d7b7757ee7370ac849', 'af0027dfe51b2e7926678325a4339f64599740b82f54c6f97995575b95017e2b');
INSERT INTO memory_fts (rowid, title, content) VALUES (1, 'salle des fetes : acces', 'l''entree se fait par le preau des 9 h.
la cle est chez francois, au « cœur du bourg ».');
INSERT INTO fts_map VALUES (1, 'mem_1a2b3c4d5e6f7081');
INSERT INTO memories VALUES ('mem_2b3c4d5e6f708192', 'Atelier réparation de vélos', '2026-10-20T10:00:00+00:00', '2026-10-22T14:30:05+00:00', 2, 'a8b15c34a40e0919feaeee30581c2441ad13dfaa0bd46d151c6f33d07d9fe67b');
INSERT INTO versions VALUES ('mem_2b3c4d5e6f708192', 1, '{"schema":"workshop-brief-v1","title":"Atelier réparation de vélos","participants":14,"capacity":16,"event_date":"2026-11-14","timezone":"Europe/Paris","start":"09:30","end":"12:00","session_minutes":60,"transition_minutes":15}', '["formulaire:inscriptions"]', 'superseded', '2026-10-20T10:00:00+00:00', '0000000000000000000000000000000000000000000000000000000000000000', 'c0f78e86835139dea8e56fd558734f58590b032433826a2f9165b0296f06a05c');
INSERT INTO versions VALUES ('mem_2b3c4d5e6f708192', 2, '{"schema":"workshop-brief-v1","title":"Atelier réparation de vélos","participants":14,"capacity":8,"event_date":"2026-11-14","timezone":"Europe/Paris","start":"09:30","end":"12:00","session_minutes":60,"transition_minutes":15}', '["courriel:changement-de-salle"]', 'current', '2026-10-22T14:30:05+00:00', 'c0f78e86835139dea8e56fd558734f58590b032433826a2f9165b0296f06a05c', 'a8b15c34a40e0919feaeee30581c2441ad13dfaa0bd46d151c6f33d07d9fe67b');
INSERT INTO memory_fts (rowid, title, content) VALUES (2, 'atelier reparation de velos', '{"schema":"workshop-brief-v1","title":"atelier reparation de velos","participants":14,"capacity":8,"event_date":"2026-11-14","timezone":"europe/paris","start":"09:30","end":"12:00","session_minutes":60,"transition_minutes":15}');
INSERT INTO fts_map VALUES (2, 'mem_2b3c4d5e6f708192');
INSERT INTO memories VALUES ('mem_3c4d5e6f708192a3', 'Goûter', '2026-10-21T09:40:12+00:00', '2026-10-21T09:40:12+00:00', 1, '1847f564f38d61db49e23d462b3b9212ce7c67df1755b3259a53c55092b53026');
INSERT INTO versions VALUES ('mem_3c4d5e6f708192a3', 1, 'Crêpes et thé glacé pour 14 personnes, budget 35 € 🥞', '["devis:Boulangerie Lef\u00e8vre"]', 'current', '2026-10-21T09:40:12+00:00', '0000000000000000000000000000000000000000000000000000000000000000', '1847f564f38d61db49e23d462b3b9212ce7c67df1755b3259a53c55092b53026');
INSERT INTO memory_fts (rowid, title, content) VALUES (3, 'gouter', 'crepes et the glace pour 14 personnes, budget 35 € 🥞');
INSERT INTO fts_map VALUES (3, 'mem_3c4d5e6f708192a3');
INSERT INTO memories VALUES ('mem_4d5e6f708192a3b4', 'Projector', '2026-10-22T11:20:30+00:00', '2026-10-22T11:20:30+00:00', 1, '7c45bc0911dda57f44fad4730a627fb4ba3776e85bc12eb4bf1c6f354474ffb6');
INSERT INTO versions VALUES ('mem_4d5e6f708192a3b4', 1, 'Borrow the "spare" projector; slides are in talks\bikes | bring an HDMI cable.', '["note:equipment-list"]', 'current', '2026-10-22T11:20:30+00:00', '0000000000000000000000000000000000000000000000000000000000000000', '7c45bc0911dda57f44fad4730a627fb4ba3776e85bc12eb4bf1c6f354474ffb6');
INSERT INTO memory_fts (rowid, title, content) VALUES (4, 'projector', 'borrow the "spare" projector; slides are in talks\bikes | bring an hdmi cable.');
INSERT INTO fts_map VALUES (4, 'mem_4d5e6f708192a3b4');
COMMIT;
