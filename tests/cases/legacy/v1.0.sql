-- A Mnemo 1.0 database, without hashes. Invented content.
BEGIN;
CREATE TABLE memories (id TEXT PRIMARY KEY, title TEXT NOT NULL, created_at TEXT NOT NULL, updated_at TEXT NOT NULL, current_version INTEGER NOT NULL);
CREATE TABLE versions (memory_id TEXT NOT NULL REFERENCES memories(id), version INTEGER NOT NULL, content TEXT NOT NULL, source_refs TEXT NOT NULL, status TEXT NOT NULL, created_at TEXT NOT NULL, PRIMARY KEY (memory_id, version));
CREATE TABLE fts_map (fts_rowid INTEGER PRIMARY KEY, memory_id TEXT NOT NULL);
CREATE VIRTUAL TABLE memory_fts USING fts5(title, content, content='', tokenize='unicode61');
INSERT INTO memories VALUES ('mem_1a2b3c4d', 'Salle des fêtes : accès', '2026-10-20T08:15:00+00:00', '2026-10-23T16:05:47+00:00', 3);
INSERT INTO versions VALUES ('mem_1a2b3c4d', 1, 'L''entrée se fait par la cour, côté église.', '["courriel:mairie-2026-10-19"]', 'superseded', '2026-10-20T08:15:00+00:00');
INSERT INTO versions VALUES ('mem_1a2b3c4d', 2, 'L''entrée se fait par le préau ; la clé est à l''accueil.', '["correction:unspecified"]', 'superseded', '2026-10-21T09:40:12+00:00');
INSERT INTO versions VALUES ('mem_1a2b3c4d', 3, 'L''entrée se fait par le préau dès 9 h.
La clé est chez François, au « Cœur du bourg ».', '["courriel:mairie-2026-10-23", "affiche:pr\u00e9au"]', 'current', '2026-10-23T16:05:47+00:00');
INSERT INTO memory_fts (rowid, title, content) VALUES (1, 'salle des fetes : acces', 'l''entree se fait par la cour, cote eglise.');
INSERT INTO fts_map VALUES (1, 'mem_1a2b3c4d');
INSERT INTO memories VALUES ('mem_2b3c4d5e', 'Atelier réparation de vélos', '2026-10-20T10:00:00+00:00', '2026-10-22T14:30:05+00:00', 2);
INSERT INTO versions VALUES ('mem_2b3c4d5e', 1, '{"schema":"workshop-brief-v1","title":"Atelier réparation de vélos","participants":14,"capacity":16,"event_date":"2026-11-14","timezone":"Europe/Paris","start":"09:30","end":"12:00","session_minutes":60,"transition_minutes":15}', '["formulaire:inscriptions"]', 'superseded', '2026-10-20T10:00:00+00:00');
INSERT INTO versions VALUES ('mem_2b3c4d5e', 2, '{"schema":"workshop-brief-v1","title":"Atelier réparation de vélos","participants":14,"capacity":8,"event_date":"2026-11-14","timezone":"Europe/Paris","start":"09:30","end":"12:00","session_minutes":60,"transition_minutes":15}', '["courriel:changement-de-salle"]', 'current', '2026-10-22T14:30:05+00:00');
INSERT INTO memory_fts (rowid, title, content) VALUES (2, 'atelier reparation de velos', '{"schema":"workshop-brief-v1","title":"atelier reparation de velos","participants":14,"capacity":16,"event_date":"2026-11-14","timezone":"europe/paris","start":"09:30","end":"12:00","session_minutes":60,"transition_minutes":15}');
INSERT INTO fts_map VALUES (2, 'mem_2b3c4d5e');
INSERT INTO memories VALUES ('mem_3c4d5e6f', 'Goûter', '2026-10-21T09:40:12+00:00', '2026-10-21T09:40:12+00:00', 1);
INSERT INTO versions VALUES ('mem_3c4d5e6f', 1, 'Crêpes et thé glacé pour 14 personnes, budget 35 € 🥞', '["devis:Boulangerie Lef\u00e8vre"]', 'current', '2026-10-21T09:40:12+00:00');
INSERT INTO memory_fts (rowid, title, content) VALUES (3, 'gouter', 'crepes et the glace pour 14 personnes, budget 35 € 🥞');
INSERT INTO fts_map VALUES (3, 'mem_3c4d5e6f');
INSERT INTO memories VALUES ('mem_4d5e6f70', 'Projector', '2026-10-22T11:20:30+00:00', '2026-10-22T11:20:30+00:00', 1);
INSERT INTO versions VALUES ('mem_4d5e6f70', 1, 'Borrow the "spare" projector; slides are in talks\bikes | bring an HDMI cable.', '["note:equipment-list"]', 'current', '2026-10-22T11:20:30+00:00');
INSERT INTO memory_fts (rowid, title, content) VALUES (4, 'projector', 'borrow the "spare" projector; slides are in talks\bikes | bring an hdmi cable.');
INSERT INTO fts_map VALUES (4, 'mem_4d5e6f70');
COMMIT;
