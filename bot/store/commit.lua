-- One Change, atomically. Step i acts on KEYS[i], with a verb and two arguments from ARGV.
-- The last argument is the channel on which backups listen. Redis doesn't roll a failed script
-- back, so every check comes before the first write.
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

for i = 1, #KEYS do
  local verb, key, _, value = step(i)
  if verb == 'receipt' and read(key) == value then return 1 end
  if verb == 'holds' and read(key) ~= value then return 0 end
  if verb == 'lacks' and read(key) then return 0 end
end

local channel = ARGV[#ARGV]
local listeners = redis.pcall('PUBSUB', 'NUMSUB', channel)[2] or 0

local function announce(verb, key, detail, value)
  if listeners > 0 then
    local head = table.concat({verb, #key, #detail, ''}, ' ')
    redis.pcall('PUBLISH', channel, head .. key .. detail .. value)
  end
end

-- A full Redis refuses a script's first write or none of them. Removals come last, so that a
-- change that adds anything is refused whole, and one that only removes still works.
for i = 1, #KEYS do
  local verb, key, detail, value = step(i)
  if verb == 'put' then
    set_aside_unless('string', key)
    if detail == '' then
      redis.call('SET', key, value)
    else
      redis.call('SET', key, value, 'EX', detail)
    end
    announce(verb, key, detail, value)
  elseif verb == 'score' then
    set_aside_unless('zset', key)
    redis.call('ZADD', key, value, detail)
    announce(verb, key, detail, value)
  end
end

for i = 1, #KEYS do
  local verb, key, detail = step(i)
  if verb == 'delete' then
    redis.call('DEL', key)
    announce(verb, key, '', '')
  elseif verb == 'unscore' then
    set_aside_unless('zset', key)
    redis.call('ZREM', key, detail)
    announce(verb, key, detail, '')
  end
end
return 1
