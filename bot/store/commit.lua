-- One Change, atomically. Step i acts on KEYS[i], with a verb and two arguments from ARGV.
-- The last key is the journal, which exists only while a backup is being taken. Redis doesn't
-- roll a failed script back, so every check comes before the first write.
local steps, journal = #KEYS - 1, KEYS[#KEYS]

local function step(i)
  return ARGV[3 * i - 2], KEYS[i], ARGV[3 * i - 1], ARGV[3 * i]
end

-- Unlike GET, MGET reads a key of another type as missing.
local function read(key)
  return redis.call('MGET', key)[1]
end

local function set_aside_unless(kind, key)
  local found = redis.call('TYPE', key).ok
  if found ~= kind and found ~= 'none' then
    redis.call('RENAME', key, 'freecell:damaged:' .. key)
  end
end

for i = 1, steps do
  local verb, key, _, value = step(i)
  if verb == 'receipt' and read(key) == value then
    -- Written again, even if Redis is full: a WAIT covers only its own connection's writes.
    redis.call('ZREM', journal, '')
    redis.call('SET', key, value, 'KEEPTTL')
    return 1
  end
  if verb == 'holds' and read(key) ~= value then return 0 end
  if verb == 'lacks' and read(key) then return 0 end
end

-- The journal takes only commands and keys that the bot's user needs anyway.
local entries = tonumber(redis.call('ZRANGE', journal, -1, -1, 'WITHSCORES')[2])

local function note(verb, key, detail, value)
  if entries then
    entries = entries + 1
    local head = table.concat({entries, verb, #key, #detail, ''}, ' ')
    redis.call('ZADD', journal, entries, head .. key .. detail .. value)
  end
end

-- A full Redis refuses a script's first write or none of them, and never refuses a removal. So a
-- change that adds anything is refused whole, unless it asks to begin by removing nothing.
if ARGV[#ARGV] == 'even if full' then redis.call('ZREM', journal, '') end

for i = 1, steps do
  local verb, key, detail, value = step(i)
  if verb == 'put' then
    set_aside_unless('string', key)
    if detail == '' then
      redis.call('SET', key, value)
    else
      redis.call('SET', key, value, 'EX', detail)
    end
    note(verb, key, detail, value)
  elseif verb == 'score' then
    set_aside_unless('zset', key)
    redis.call('ZADD', key, value, detail)
    note(verb, key, detail, value)
  end
end

for i = 1, steps do
  local verb, key, detail = step(i)
  if verb == 'delete' then
    redis.call('DEL', key)
    note(verb, key, '', '')
  elseif verb == 'unscore' then
    set_aside_unless('zset', key)
    redis.call('ZREM', key, detail)
    note(verb, key, detail, '')
  end
end
return 1
