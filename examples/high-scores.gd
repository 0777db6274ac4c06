# Reports a score from Godot 4, and reads the top ten. It has not been run there.
extends Node

const API = "http://127.0.0.1:3000/v1"
var saved = ConfigFile.new()

func send(gamer, method, path, body = null):
	var headers = ["Content-Type: application/json"]
	if saved.has_section_key("tokens", gamer):
		headers.append("Authorization: Bearer " + saved.get_value("tokens", gamer))
	var request = HTTPRequest.new()
	add_child(request)
	request.request(API + path, headers, method, "" if body == null else JSON.stringify(body))
	var reply = await request.request_completed
	request.queue_free()
	if reply[1] == 401: # The gamer was erased, so the next report makes a new one.
		saved.erase_section_key("tokens", gamer)
		saved.save("user://gamer.cfg")
	if reply[0] != HTTPRequest.RESULT_SUCCESS or reply[1] >= 300:
		push_error("%s failed: %s" % [path, reply[3].get_string_from_utf8()])
		return null
	return JSON.parse_string(reply[3].get_string_from_utf8())

func report(player, score):
	saved.load("user://gamer.cfg")
	var gamer = player.to_lower().md5_text() # People share a device, so each name has a token of its own.
	if not saved.has_section_key("tokens", gamer):
		var made = await send(gamer, HTTPClient.METHOD_POST, "/gamers", {"name": player})
		if made == null:
			return null
		saved.set_value("tokens", gamer, made.token)
		saved.save("user://gamer.cfg")
	await send(gamer, HTTPClient.METHOD_POST, "/boards/canyon-run/scores", {"score": score})
	return await send(gamer, HTTPClient.METHOD_GET, "/boards/canyon-run/scores?limit=10")
