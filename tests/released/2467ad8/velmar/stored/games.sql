PRAGMA application_id=1282761831;
PRAGMA user_version=1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE server (reopened INTEGER NOT NULL);
INSERT INTO server VALUES(1798885209515);
CREATE TABLE games (number INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL,
                      progress TEXT NOT NULL, setup TEXT NOT NULL, record TEXT);
INSERT INTO games VALUES(1,7,'{"asks_undo":-1,"early_moves":[],"has_ended_early":false,"is_deserted":false,"left":[0,0],"moves":["Small@left","Big@left","end","Big@left","end"],"out_of_time":-1,"rematch_ids":["",""],"rematch_visitors":["",""],"resigned":-1,"since":1798885209688,"steps":[5,5]}','{"base":0,"begun":1798885209608,"bot":"","game":"velmar","host":0,"increment":0,"invitation":"","is_seeded":true,"names":["Ada","Boris"],"options":[{"name":"cards","seat":-1,"value":"{\n  \"version\": 2,\n  \"rules\": {\"turns\": 3, \"starting_hand\": 3, \"deck_size\": 5},\n  \"cards\": [\n    {\"name\": \"Small\", \"cost\": 0, \"power\": 1},\n    {\"name\": \"Big\", \"cost\": 1, \"power\": 3},\n    {\"name\": \"Yo Yo\", \"cost\": 0, \"power\": 0, \"ability\": {\"on\": \"reveal\", \"target\": {\"total\": {}}, \"add\": 1, \"then\": {\"move\": {\"zone\": \"hand\"}}}}\n  ],\n  \"locations\": [\n    {\"name\": \"Pit\", \"ability\": {\"on\": \"turn_end\", \"target\": {\"cards\": {\"side\": \"both\", \"pick\": \"lowest\"}}, \"destroy\": true}},\n    {\"name\": \"Throne\", \"ability\": {\"target\": {\"cards\": {\"side\": \"both\", \"pick\": \"highest\"}}, \"add\": 2}},\n    {\"name\": \"Anvil\", \"ability\": {\"on\": \"play\", \"of\": {\"side\": \"both\"}, \"target\": \"it\", \"add\": 1}}\n  ]\n}\n"}],"position":"","seed":2,"watch":"7de2234a49560462a06aeb4a3d1e91e0"}','{"version":2,"game":"velmar","players":["Ada","Boris"],"tags":{"Date":"2027.01.02"},"play":{"decks":[["Small","Small","Yo Yo","Big","Big"],["Yo Yo","Big","Big","Small","Small"]],"locations":["Pit","Anvil","Throne"],"seed":"3853757818612652539","moves":["Small@left","Big@left","end","Big@left","end"],"cards":{"version":2,"rules":{"turns":3,"starting_hand":3,"hand_limit":7,"spots":4,"deck_size":5,"copies":null,"order":"fixed"},"cards":[{"name":"Small","cost":0,"power":1},{"name":"Big","cost":1,"power":3},{"name":"Yo Yo","cost":0,"power":0,"ability":{"on":"reveal","target":{"total":{"side":"friendly","place":"here"}},"add":1,"then":{"target":"self","move":{"zone":"hand"}}}}],"locations":[{"name":"Pit","ability":{"on":"turn_end","target":{"cards":{"side":"both","place":"here","pick":"lowest"}},"destroy":true}},{"name":"Throne","ability":{"target":{"cards":{"side":"both","place":"here","pick":"highest"}},"add":2}},{"name":"Anvil","ability":{"on":"play","of":{"side":"both","place":"here"},"target":"it","add":1}}]}}}');
CREATE TABLE keys (secret TEXT PRIMARY KEY, game INTEGER NOT NULL, role INTEGER NOT NULL, visitor TEXT NOT NULL);
INSERT INTO keys VALUES('1a9596d1cc4d6dde9178f283700e2529',1,0,'b8f9e46863ef39f72bb847b353fef791');
INSERT INTO keys VALUES('7de2234a49560462a06aeb4a3d1e91e0',1,2,'');
INSERT INTO keys VALUES('17a8a458f72d0c173109b5a1ab587b98',1,3,'');
INSERT INTO keys VALUES('cb6c9d9ee42f16f6eb4fd7e7cd86c5ba',1,1,'b8f9e46863ef39f72bb847b353fef791');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('games',1);
CREATE INDEX keys_by_game ON keys (game);
CREATE INDEX keys_by_visitor ON keys (visitor);
COMMIT;
